import type { editor } from 'monaco-editor/editor';
import { locale } from '../translate.ts';
import { chineseLines } from './line-labels.ts';
import './translate-lines.css';

/** Keeps the Chinese of `chineseLines` drawn over those lines of a model. */
export function translateLines(model: editor.ITextModel): void {
  if (locale.value !== 'zh') return;
  let drawn: string[] = [];
  function draw() {
    const decorations = model.getLinesContent().flatMap((text, index) => {
      const content = chineseLines.get(text);
      return content ? drawnOver(index + 1, text, content) : [];
    });
    drawn = model.deltaDecorations(drawn, decorations);
  }
  draw();
  model.onDidChangeContent(draw);
}

function drawnOver(line: number, text: string, content: string): editor.IModelDeltaDecoration {
  return {
    range: {
      startLineNumber: line,
      startColumn: 1,
      endLineNumber: line,
      endColumn: text.length + 1,
    },
    options: {
      inlineClassName: 'translated-line',
      inlineClassNameAffectsLetterSpacing: true,
      after: {
        content,
        inlineClassName: 'line-translation',
        inlineClassNameAffectsLetterSpacing: true,
      },
    },
  };
}
