import type { Format, Reading } from '#shared/registry/checks/reading.ts';
import { formatOf, GZIP, JPEG, PDF, PNG, TAR, ZIP } from './formats.ts';
import { carriesArchive } from './packed.ts';
import { compressedTextsOf } from './png.ts';
import { extractStrings } from './strings.ts';
import { readOddText } from './text.ts';
import { findZip } from './zip-start.ts';

const SQLITE = 'SQLite format 3\0';

export interface FileBytes {
  bytes: Buffer;
  binary: boolean;
}

/** Returns the format by which a file must be opened, if `readPlain` cannot read all of it. */
export function containerOf({ bytes, binary }: FileBytes): Format | undefined {
  const format = formatOf(bytes, binary);
  if (format && [ZIP, GZIP, TAR, PDF].includes(format)) return format;
  if (!binary || format?.kind === 'program') return undefined;
  // `unzip` opens a picture, or anything else, that has a zip after it.
  if (findZip(bytes) !== undefined) return ZIP;
  return format === PNG && compressedTextsOf(bytes).length > 0 ? PNG : undefined;
}

/**
 * Reads what can be read of a file at once. `opened` is what a `ContainerOpener` made of it, if one
 * did.
 */
export function readFileContent(file: FileBytes, opened?: Reading | null): Reading {
  const format = opened ? undefined : containerOf(file);
  return opened ?? { ...readPlain(file), ...(format && { format, obstacle: 'unopened' }) };
}

/** Reads a file without unpacking anything. */
export function readPlain({ bytes, binary }: FileBytes): Reading {
  if (!binary) return { text: bytes.toString() };
  const format = formatOf(bytes, binary);
  // A small database is mostly zeros, and would pass for Chinese in UTF-16.
  if (!format && bytes.toString('latin1', 0, SQLITE.length) === SQLITE) {
    return { text: extractStrings(bytes), isScraps: true, obstacle: 'unknown' };
  }
  if (!format) return readOddText(bytes);

  const text = extractStrings(bytes);
  const { kind } = format;
  if (kind === 'program' || kind === 'archive') {
    return { format, text, isScraps: true, obstacle: kind };
  }
  if (kind === 'media' && carriesArchive(bytes)) {
    return { text, isScraps: true, obstacle: 'unknown' };
  }
  const isMostlyText = Buffer.byteLength(text) > bytes.length * 0.6;
  return isMostlyText && kind === 'media' && !hasPixels(format, bytes)
    ? { ...readOddText(bytes), isScraps: false, obstacle: 'unknown' }
    : { format, text, isScraps: true };
}

/** A tiny picture can be mostly a description of itself. */
function hasPixels(format: Format, bytes: Buffer): boolean {
  if (format === JPEG) return bytes.includes('ffda00', 0, 'hex');
  return format === PNG && bytes.includes('\0\0\0\rIHDR') && bytes.includes('IDAT');
}
