import { editor, MarkerSeverity, Range } from 'monaco-editor/editor';
import type { Mark } from './mark.ts';
import './marks.css';

const SEVERITIES = { danger: MarkerSeverity.Error, warning: MarkerSeverity.Warning };

/** Shows marks in an editor's margin and under their lines, and highlights the line that was asked for. */
export function markLines(view: editor.ICodeEditor) {
  const glyphs = view.createDecorationsCollection();
  const highlight = view.createDecorationsCollection();
  const rangeOf = (line: number) => new Range(line, 1, line, 1);

  function show(marks: Mark[]) {
    const model = view.getModel();
    if (!model) return;
    const present = marks.filter(({ line }) => line <= model.getLineCount());
    const markers = present.flatMap(({ line, tone, message }) =>
      tone === 'neutral' || tone === 'accent'
        ? []
        : {
            message,
            severity: SEVERITIES[tone],
            startLineNumber: line,
            endLineNumber: line,
            startColumn: model.getLineFirstNonWhitespaceColumn(line),
            endColumn: model.getLineMaxColumn(line),
          },
    );
    editor.setModelMarkers(model, 'marks', markers);
    glyphs.set(
      present.map(({ line, isRemoved, tone, message }) => ({
        range: rangeOf(line),
        options: {
          // The old side of a unified diff has no margin but its numbers.
          lineNumberClassName: isRemoved ? 'line-number-marked' : undefined,
          glyphMarginClassName: `line-mark line-mark-${tone}`,
          // A hover is Markdown, and the message holds other people's text.
          glyphMarginHoverMessage: { value: message.replace(/[!-/:-@[-`{-~]/g, '\\$&') },
        },
      })),
    );
  }

  function goTo(line: number | undefined) {
    highlight.set(
      line
        ? [
            {
              range: rangeOf(line),
              options: {
                isWholeLine: true,
                className: 'line-current',
                marginClassName: 'line-current-margin',
              },
            },
          ]
        : [],
    );
    if (!line) return;
    view.setPosition({ lineNumber: line, column: 1 });
    view.revealLineInCenter(line, editor.ScrollType.Immediate);
  }

  return { show, goTo };
}

/** Tells the cursor's line, and the line whose number is clicked. */
export function followLines(
  view: editor.ICodeEditor,
  tell: { moved(line: number): void; picked(line: number): void },
): void {
  view.onDidChangeCursorPosition(({ position }) => tell.moved(position.lineNumber));
  view.onMouseUp(({ target }) => {
    if (target.type !== editor.MouseTargetType.GUTTER_LINE_NUMBERS) return;
    tell.picked(target.position.lineNumber);
  });
}
