import { extensionOf, fileNameOf } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { isLfsPointer } from './portability.ts';
import type { CheckedFile } from './reading.ts';

export const IMAGE_EXTENSIONS = 'png jpg jpeg gif webp';
export const OFFICE_EXTENSIONS = 'docx dotx xlsx xltx pptx potx odt ods odp epub';

const CLAIMS_TEXT = new Set('md mdx txt json yaml yml toml csv tsv xml html css svg'.split(' '));
const CLAIMS_FORMAT = new Set(`${IMAGE_EXTENSIONS} ${OFFICE_EXTENSIONS} pdf`.split(' '));
const IS_OFFICE = new Set(OFFICE_EXTENSIONS.split(' '));

/** What macOS packs beside a file, under that file's name and extension. */
export function isSidecar({ path, format }: Pick<CheckedFile, 'path' | 'format'>): boolean {
  return format?.kind === 'metadata' && fileNameOf(path).startsWith('._');
}

/** Whether a file is other than its name says. */
export function checkDisguise({ path, size, format, text, obstacle }: CheckedFile): Finding[] {
  const extension = extensionOf(path);
  const isNamed = format?.extensions.includes(extension) ?? false;
  if (size === 0 || isNamed || isSidecar({ path, format }) || isLfsPointer(text)) return [];
  if (!CLAIMS_FORMAT.has(extension) && !(format && CLAIMS_TEXT.has(extension))) return [];
  // Only opening a zip shows whether it is an Office file, and a file that was not read has no format.
  const mayBeOffice = format?.name === 'zip' && IS_OFFICE.has(extension);
  if (obstacle && (mayBeOffice || text === undefined)) return [];

  const isPacked =
    format && (['program', 'archive'].includes(format.kind) || format.name === 'Office');
  return [
    isPacked && !mayBeOffice
      ? finding('uninspected.disguised', { path }, { path, extension, format: format.name })
      : finding('uninspected.mismatch', { path }, { path, extension }),
  ];
}
