import { READER_LIMITS } from '#shared/trials/second-reader/limits.ts';
import type { StoredPart } from './tables.ts';

export interface Line {
  /** A removed line has its number in the published file. */
  number: number;
  text: string;
  change?: 'added' | 'removed';
}

/** Some or all of one file's lines. A very long line comes as several pieces with one number. */
export interface Excerpt {
  path: string;
  sha256: { before?: string; after?: string };
  lines: Line[];
}

/** What a line's number, and a file's heading, add to a request. */
const OVERHEAD = { line: 10, file: 30 };
const PIECES = /.{1,4000}/gsu;

/** Even empty lines would fill all parts with this many. */
const MAX_LINES = (READER_LIMITS.parts * READER_LIMITS.partLength) / OVERHEAD.line;

/**
 * Lines end where the review's editor ends them, so that a claim leads to the right one. A text with
 * too many gives undefined.
 */
export function linesOf(text: string): string[] | undefined {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return undefined;
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Fills one part after another. A file stays whole if it fits into a part. */
export class PartPacker {
  readonly parts: Excerpt[][] = [];
  /** Once a line has found no room, nothing more is taken. */
  isFull = false;
  #room = 0;

  /** Returns the lines for which there was no room. */
  add({ lines: whole, ...file }: Excerpt): Line[] {
    const lines = whole.flatMap((line) =>
      (line.text.match(PIECES) ?? ['']).map((text) => ({ ...line, text })),
    );
    const heading = file.path.length + OVERHEAD.file;
    const total = lines.reduce((sum, line) => sum + lengthOf(line), heading);
    const hasNextPart = this.parts.length < READER_LIMITS.parts;
    if (hasNextPart && total > this.#room && total <= READER_LIMITS.partLength) this.#room = 0;

    let excerpt: Excerpt | undefined;
    for (const [index, line] of lines.entries()) {
      if (lengthOf(line) + (excerpt ? 0 : heading) > this.#room) {
        this.isFull = this.parts.length === READER_LIMITS.parts;
        if (this.isFull) return lines.slice(index);
        this.parts.push([]);
        this.#room = READER_LIMITS.partLength;
        excerpt = undefined;
      }
      if (!excerpt) {
        excerpt = { ...file, lines: [] };
        this.parts.at(-1)?.push(excerpt);
        this.#room -= heading;
      }
      excerpt.lines.push(line);
      this.#room -= lengthOf(line);
    }
    return [];
  }
}

function lengthOf({ text }: Line): number {
  return text.length + OVERHEAD.line;
}

/** Names some lines by their place in the item. If all of them were removed, it names the file. */
export function spanOf({ path, lines }: Omit<Excerpt, 'sha256'>): StoredPart['spans'][number] {
  const present = lines.filter(({ change }) => change !== 'removed');
  const [first, last] = [present[0], present.at(-1)];
  return first && last ? { path, line: first.number, endLine: last.number } : { path };
}
