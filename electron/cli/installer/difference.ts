import { structuredPatch } from 'diff';
import type { LoadedFile } from '#core/files/content.ts';
import { compareManifests } from '#shared/files/manifest.ts';
import { color, plain } from '../client/output.ts';

const MAX_EDITS = 2000;
const MAX_LINES_A_FILE = 60;

/** Lines for a terminal that show what would become of the files on disk. */
export function differenceOf(local: LoadedFile[], next: LoadedFile[]): string[] {
  const textIn = (files: LoadedFile[], path: string) =>
    files.find((file) => file.path === path)?.bytes.toString() ?? '';

  return compareManifests(local, next).flatMap(({ path, change, before, after }) => {
    if (change === 'unchanged') return [];
    const isIt = (file: LoadedFile) => file.path === path;
    const heading = (what: string) => color.bold(`  ${plain(path)} (${what})`);
    if (before?.binary || after?.binary) return [heading(change)];
    if (differsInEndings(local.filter(isIt), next.filter(isIt))) {
      return [heading('line endings only')];
    }
    const texts = [textIn(local, path), textIn(next, path)] as const;
    const patch = structuredPatch(path, path, ...texts, '', '', {
      context: 2,
      maxEditLength: MAX_EDITS,
    });
    const lines = patch?.hunks.flatMap((hunk) => [`@@ ${hunk.oldStart}`, ...hunk.lines]) ?? [];
    const rest = lines.length - MAX_LINES_A_FILE;
    const shown = lines.slice(0, MAX_LINES_A_FILE).map(paint);
    return [
      heading(change),
      ...shown,
      ...(rest > 0 ? [color.dim(`    and ${rest} more lines`)] : []),
    ];
  });
}

/** Whether a file differs in its line endings alone. */
export function differsInEndings(local: LoadedFile[], next: LoadedFile[]): boolean {
  const withLf = ({ bytes }: LoadedFile) => bytes.toString('latin1').replaceAll('\r\n', '\n');
  return local.some((file) => {
    const other = next.find(({ path }) => path === file.path);
    return other !== undefined && other.sha256 !== file.sha256 && withLf(other) === withLf(file);
  });
}

function paint(line: string): string {
  const text = `    ${plain(line.replace(/\r$/, '').replaceAll('\t', '  '))}`;
  return ({ '+': color.green, '-': color.red }[line.charAt(0)] ?? color.dim)(text);
}
