import { structuredPatch } from 'diff';
import type { LoadedFile } from '#core/platform/files/content.ts';
import { compareManifests } from '#shared/platform/files/manifest.ts';
import { shorten } from '#shared/platform/template.ts';
import { color, countOf, plain } from '../../platform/output.ts';

const MAX_EDITS = 2000;
const MAX_LINE_LENGTH = 200;
const MAX_LINES_A_FILE = 60;
/** These two limits are shared by all the folders that one command shows. */
const MAX_LINES = 150;
const MAX_FILES = 20;

/**
 * Returns a function that gives the lines for a terminal that show what would become of the files
 * on disk. Its calls share one allowance, and each says how much it left out.
 */
export function differencePrinter() {
  let [linesLeft, filesLeft] = [MAX_LINES, MAX_FILES];
  const more = (count: number, noun: string) =>
    count > 0 ? [color.dim(`and ${countOf(count, `more ${noun}`)}`)] : [];

  return (local: LoadedFile[], next: LoadedFile[]): string[] => {
    const changed = compareManifests(local, next).filter(({ change }) => change !== 'unchanged');
    const named = changed.slice(0, filesLeft);
    filesLeft -= named.length;
    const printed = named.flatMap(({ path, change }) => {
      const [before, after] = [local, next].map((files) =>
        files.find((file) => file.path === path),
      );
      const { what = change, lines } = compare(before, after);
      const shown = lines.slice(0, Math.min(MAX_LINES_A_FILE, linesLeft));
      linesLeft -= shown.length;
      return [
        color.bold(`  ${plain(path)} (${what})`),
        ...shown.map(paint),
        ...more(lines.length - shown.length, 'line').map((line) => `    ${line}`),
      ];
    });
    return [...printed, ...more(changed.length - named.length, 'file').map((line) => `  ${line}`)];
  };
}

function compare(before?: LoadedFile, after?: LoadedFile): { what?: string; lines: string[] } {
  if (before?.binary || after?.binary) return { lines: [] };
  if (before && after && differsInEndings([before], [after])) {
    return { what: 'line endings only', lines: [] };
  }
  const [old = '', later = ''] = [before, after].map((file) => file?.bytes.toString());
  const options = { context: 2, maxEditLength: MAX_EDITS };
  const patch = structuredPatch('', '', old, later, '', '', options);
  if (!patch) {
    return { what: `over ${countOf(MAX_EDITS, 'line')} differ, which are not shown`, lines: [] };
  }
  return { lines: patch.hunks.flatMap((hunk) => [`@@ ${hunk.oldStart}`, ...hunk.lines]) };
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
  const text = `    ${plain(shorten(line, MAX_LINE_LENGTH).replace(/\r$/, '').replaceAll('\t', '  '))}`;
  return ({ '+': color.green, '-': color.red }[line.charAt(0)] ?? color.dim)(text);
}
