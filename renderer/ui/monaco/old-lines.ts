import type { editor } from 'monaco-editor/editor';

const REMOVED_PARTS = '.view-lines.line-delete, .inline-deleted-margin-view-zone';

/** Returns the number that a line of a diff's old side has on the new side. A removed line has none. */
export function newNumberOf(line: number, changes: editor.ILineChange[]): number | undefined {
  let shift = 0;
  for (const change of changes) {
    // An empty side ends at 0, and starts at the line that it comes after.
    const removed = lengthOf(change.originalStartLineNumber, change.originalEndLineNumber);
    if (line < change.originalStartLineNumber + (removed > 0 ? 0 : 1)) break;
    if (line <= change.originalEndLineNumber) return undefined;
    shift += lengthOf(change.modifiedStartLineNumber, change.modifiedEndLineNumber) - removed;
  }
  return line + shift;
}

const lengthOf = (start: number, end: number) => (end === 0 ? 0 : end - start + 1);

/**
 * A unified diff draws removed lines between the new side's lines, where no cursor can go. This tells
 * which of them is clicked, from the old side's number at the same height.
 */
export function followRemovedText(
  view: editor.IDiffEditor,
  tell: (line: number, isInMargin: boolean) => void,
): void {
  const oldSide = view.getOriginalEditor();
  view.getModifiedEditor().onMouseUp(({ target, event }) => {
    const left = oldSide.getDomNode()?.getBoundingClientRect().left;
    if (left === undefined || !target.element?.closest(REMOVED_PARTS)) return;
    const beside = oldSide.getTargetAtClientPoint(left + 1, event.browserEvent.clientY);
    if (beside?.position) tell(beside.position.lineNumber, !target.element.closest('.view-lines'));
  });
}
