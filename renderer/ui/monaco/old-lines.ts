import type { editor } from 'monaco-editor/editor';

/** The number that a line of a diff's old side has on the new side. A removed line has none. */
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
