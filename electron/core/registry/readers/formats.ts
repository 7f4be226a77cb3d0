import { IMAGE_EXTENSIONS, OFFICE_EXTENSIONS } from '#shared/registry/checks/disguise.ts';
import type { Format } from '#shared/registry/checks/reading.ts';

function format(name: string, kind: Format['kind'], extensions = ''): Format {
  return { name, kind, extensions: extensions.match(/\S+/g) ?? [] };
}

export const ZIP = format('zip', 'archive');
export const GZIP = format('gzip', 'archive');
export const TAR = format('tar', 'archive');
export const OFFICE = format('Office', 'document', OFFICE_EXTENSIONS);
export const PDF = format('PDF', 'document', 'pdf');
export const METADATA = format('metadata', 'metadata');
// Images are saved under one another's extensions every day.
export const PNG = format('PNG', 'media', IMAGE_EXTENSIONS);
export const JPEG = format('JPEG', 'media', IMAGE_EXTENSIONS);
const IMAGE = format('image', 'media', IMAGE_EXTENSIONS);

/* eslint-disable no-control-regex -- These patterns are of bytes. */
/** How each format's files start. */
const SIGNATURES: [Format, RegExp][] = [
  [format('ELF', 'program'), /^\x7fELF/],
  [format('PE', 'program'), /^MZ[^]{0,62}\0\0/],
  [format('Mach-O', 'program'), /^(?:[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe)/],
  [format('WebAssembly', 'program'), /^\0asm/],
  [format('Python bytecode', 'program'), /^[^]{2}\r\n[\0-\x03]\0\0\0/],
  [ZIP, /^PK(?:\x03\x04|\x05\x06)/],
  [GZIP, /^\x1f\x8b/],
  [format('7z', 'archive'), /^7z\xbc\xaf/],
  [format('RAR', 'archive'), /^Rar!\x1a/],
  [format('xz', 'archive'), /^\xfd7zXZ/],
  [format('bzip2', 'archive'), /^BZh\d1AY/],
  [format('Zstandard', 'archive'), /^\x28\xb5\x2f\xfd/],
  [TAR, /^[^]{257}ustar[\0 ]/],
  // PDF is tried before the pictures, since a PDF may start anywhere in its first kilobyte.
  [PDF, /%PDF-\d/],
  [PNG, /^\x89PNG/],
  [JPEG, /^\xff\xd8\xff/],
  [IMAGE, /^(?:GIF8|RIFF....WEBP|....ftyp|BM....\0{4}|II\*\0|MM\0\*|\0\0[\x01\x02]\0[^\0]\0)/s],
  [IMAGE, /^(?:icns\0|8BPS\0|\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a|[\x01\x02]\0\t\0\0\x03)/s],
  [
    format('font', 'media'),
    /^(?:\0\x01\0\0|(?:OTTO|true|ttcf)\0|wOF[F2]|.{8}..[\0-\x02]\0.{22}LP)/s,
  ],
  [
    format('sound', 'media'),
    /^(?:ID3[\x02-\x04]|\xff[\xf2\xf3\xfa\xfb]|OggS\0|fLaC|RIFF....WAVE)/s,
  ],
  [format('video', 'media'), /^\x1a\x45\xdf\xa3/],
  [METADATA, /^(?:\0\x05\x16\x07|\0\0\0\x01Bud1)/],
];

const HEAD_BYTES = 1024;

/** Tells a file's format by its first bytes. A PDF is the one format whose files can be valid text. */
export function formatOf(bytes: Buffer, binary: boolean): Format | undefined {
  if (!binary) return /^\s{0,8}%PDF-/.test(bytes.toString('latin1', 0, 16)) ? PDF : undefined;
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  return SIGNATURES.find(([, start]) => start.test(head))?.[0];
}
