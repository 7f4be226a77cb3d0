import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { sortByPath, type ManifestEntry, type SkillFile } from '#shared/files/manifest.ts';

export interface LoadedFile extends SkillFile {
  bytes: Buffer;
}

export function describeFile(path: string, bytes: Buffer, executable: boolean): LoadedFile {
  return {
    path,
    sha256: hash('sha256', bytes),
    size: bytes.length,
    executable,
    binary: !isText(bytes),
    shebang: bytes.toString('latin1', 0, 2) === '#!',
    bytes,
  };
}

/** A manifest's name. Stored data depends on this exact form. */
export function digestOf(files: ManifestEntry[]): string {
  const rows = sortByPath(files).map(({ path, sha256, executable }) => [path, sha256, executable]);
  return hash('sha256', JSON.stringify(rows));
}

/** A Buffer arrives from another thread as a plain Uint8Array. This copies nothing. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** UTF-16 without a byte order mark is valid UTF-8 too, but is full of zero bytes. */
export function isText(bytes: Buffer): boolean {
  return !bytes.includes(0) && isUtf8(bytes);
}
