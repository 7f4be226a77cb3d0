import { extensionOf } from '../files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { isLfsPointer } from './portability.ts';
import type { CheckedFile } from './text-file.ts';

/* eslint-disable no-control-regex -- These patterns are of bytes. */
/** Each with how its files start, and the extensions that they go by. */
const FORMATS = (
  [
    ['ELF', 'program', /^\x7fELF/, 'so bin elf node out o'],
    ['PE', 'program', /^MZ[^]{0,62}\0/, 'exe dll node pyd sys'],
    ['Mach-O', 'program', /^(?:[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe)/, 'dylib node class bin'],
    ['WebAssembly', 'program', /^\0asm/, 'wasm'],
    ['Python bytecode', 'program', /^[^]{2}\r\n[\0-\x03]\0\0\0/, 'pyc'],
    ['zip', 'document', /^PK\x03\x04/, 'docx dotx xlsx xltx pptx potx odt ods odp epub'],
    ['zip', 'archive', /^PK[\x03\x05]/, 'zip jar whl egg apk vsix skill mcpb npz docm xlsm pptm'],
    ['gzip', 'archive', /^\x1f\x8b/, 'gz tgz svgz'],
    ['7z', 'archive', /^7z\xbc\xaf/, '7z'],
    ['RAR', 'archive', /^Rar!\x1a/, 'rar'],
    ['xz', 'archive', /^\xfd7zXZ/, 'xz txz'],
    ['bzip2', 'archive', /^BZh\d1AY/, 'bz2'],
    ['Zstandard', 'archive', /^\x28\xb5\x2f\xfd/, 'zst'],
    ['tar', 'archive', /^[^]{257}ustar[\0 ]/, 'tar'],
    ['PDF', 'document', /^\s{0,8}%PDF-/, 'pdf'],
    // Images are saved under one another's extensions every day.
    [
      'image',
      'document',
      /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp)/s,
      'png jpg jpeg gif webp',
    ],
  ] as const
).map(([name, kind, start, extensions]) => ({
  name,
  kind,
  start,
  extensions: extensions.split(' '),
}));

const TEXT_EXTENSIONS = 'md txt json yaml yml toml csv tsv xml html css svg'.split(' ');
const HEAD_BYTES = 264;

/** What the other checks cannot look into. */
export function checkUninspected({ path, bytes, binary, text }: CheckedFile): Finding[] {
  if (!bytes?.length || isLfsPointer(text)) return [];
  const [head, extension] = [
    String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)),
    extensionOf(path),
  ];
  const fitting = FORMATS.filter(
    ({ start, kind }) => (binary || kind === 'document') && start.test(head),
  );
  const named = fitting.find(({ extensions }) => extensions.includes(extension));
  const format = named ?? fitting.at(-1);
  const claimsText = TEXT_EXTENSIONS.includes(extension);
  const claimsFormat = FORMATS.some(
    ({ kind, extensions }) => kind === 'document' && extensions.includes(extension),
  );

  const values = { path, format: format?.name ?? '', extension };
  if (format && format.kind !== 'document') {
    const isDisguised = !named && (claimsText || claimsFormat);
    return [
      finding(
        isDisguised ? 'uninspected.disguised' : `uninspected.${format.kind}`,
        { path },
        values,
      ),
    ];
  }
  if (claimsText && text === undefined) {
    return [finding('uninspected.not-text', { path }, { path })];
  }
  return claimsFormat && !named
    ? [finding('uninspected.mismatch', { path }, { path, extension })]
    : [];
}
