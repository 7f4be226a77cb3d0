import { withoutEndings } from '#shared/platform/files/endings.ts';
import { extensionOf, type FileChange, type SkillFile } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';

export type Side = 'before' | 'after';

/** Some files to look at, alone or against an earlier state. */
export interface FileSet {
  changes: FileChange[];
  /** This is false when there is no earlier state, and every file counts as added. */
  comparing: boolean;
  /** The earlier state was never reviewed either, so a diff folds none of it away. */
  allNew?: boolean;
  read(side: Side, path: string): Promise<Blob>;
}

/** What there is to show for one file. */
export type Content =
  | { kind: 'text'; text: string }
  | { kind: 'diff'; before: string; after: string }
  | { kind: 'endingsOnly'; before: string; after: string }
  | { kind: 'image'; before?: Blob; after?: Blob }
  | { kind: 'binary' | 'empty' | 'modeOnly' | 'tooLarge' };

/** SVG is left out: it can hold scripts, so it is shown as the text that it is. */
const IMAGE_EXTENSIONS = new Set(['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'ico', 'avif']);
export const LARGE_TEXT_BYTES = 2 * MB;

export function isImage({ path, binary }: SkillFile): boolean {
  return binary && IMAGE_EXTENSIONS.has(extensionOf(path));
}

/** Unlike `Blob.text`, this keeps a byte order mark. */
export async function textOf(blob: Blob): Promise<string> {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.arrayBuffer());
}

/** With `insist`, a file that would get a panel of explanation is shown all the same. */
export async function loadContent(
  files: FileSet,
  change: FileChange,
  insist: boolean,
): Promise<Content> {
  const { path, before, after } = change;
  const newest = after ?? before;
  const sameBytes = before?.sha256 === after?.sha256;
  if (sameBytes && change.change === 'modified' && !insist) return { kind: 'modeOnly' };
  if (!newest || (!before?.size && !after?.size)) return { kind: 'empty' };

  if (isImage(newest)) {
    const read = async (side: Side) => (change[side] ? files.read(side, path) : undefined);
    return {
      kind: 'image',
      before: sameBytes ? undefined : await read('before'),
      after: await read('after'),
    };
  }
  if (newest.binary && !insist) return { kind: 'binary' };
  const size = Math.max(before?.size ?? 0, after?.size ?? 0);
  if (size > LARGE_TEXT_BYTES && !insist) return { kind: 'tooLarge' };

  const isShown = (file: SkillFile | null) => file && (!file.binary || newest.binary);
  const read = async (side: Side) =>
    isShown(change[side]) ? textOf(await files.read(side, path)) : '';
  if (sameBytes || !before) return { kind: 'text', text: await read('after') };

  const [old, next] = await Promise.all([read('before'), read('after')]);
  if (!after || newest.binary || withoutEndings(old) !== withoutEndings(next)) {
    return { kind: 'diff', before: old, after: next };
  }
  return insist ? { kind: 'text', text: next } : { kind: 'endingsOnly', before: old, after: next };
}

/** Names a text's line endings, such as "LF" or "CRLF + LF + BOM". A single line has none. */
export function endingsOf(text: string): string {
  const kinds = { CRLF: /\r\n/, LF: /(?<!\r)\n/, CR: /\r(?!\n)/, BOM: /^\uFEFF/ };
  return Object.entries(kinds)
    .flatMap(([name, pattern]) => (pattern.test(text) ? name : []))
    .join(' + ');
}
