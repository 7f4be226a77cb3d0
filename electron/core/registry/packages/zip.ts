import { promisify } from 'node:util';
import { crc32, inflateRaw, inflateRawSync } from 'node:zlib';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { inMegabytes, KB, LIMITS, MB } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import { readPath } from './entry-path.ts';

export interface ZipEntry {
  path: string;
  /** The size that the zip declares. Reading more than this is refused. */
  size: number;
  /** The entry is a link, a device or the like. */
  special: boolean;
  /** A link's content is the path that it leads to. */
  isLink?: boolean;
  /** This is undefined when the whole zip has no Unix modes. */
  executable: boolean | undefined;
  read(): Promise<Buffer>;
}

const [STORED, DEFLATED] = [0, 8];
const [TYPE_BITS, REGULAR_FILE, FOLDER, OWNER_EXECUTES] = [0o170000, 0o100000, 0o040000, 0o100];
const LINK = 0o120000;
/** Below this size, handing an entry to another thread costs more than inflating it. */
const INFLATED_ASIDE_BYTES = 16 * KB;
const UNIX_HOSTS = [3, 19];
/** 7-Zip's mark for Unix modes in an entry that otherwise claims to come from Windows. */
const UNIX_EXTENSION = 0x8000;

/** Lists a zip's files without unpacking any, and refuses a zip that is unsafe or past a limit. */
export async function listZip(bytes: Buffer): Promise<ZipEntry[]> {
  const { zip, files } = await readDirectory(bytes).catch((error: unknown) => {
    if (error instanceof AppError) throw error;
    // The zip reader gives up on a strongly encrypted entry before it tells its name.
    throw /encrypt/i.test(String(error))
      ? failure('package_encrypted', { path: '*' })
      : failure('package_unreadable');
  });
  // `git archive` gives a mode to executable files alone, so one mode speaks for the whole zip.
  const hasModes = [...files.values()].some((entry) => modeOf(entry) !== 0);
  const entries = [...files].map(([path, entry]) => ({
    path,
    size: entry.uncompressedSize,
    special: ![0, REGULAR_FILE].includes(modeOf(entry) & TYPE_BITS),
    isLink: (modeOf(entry) & TYPE_BITS) === LINK,
    executable: hasModes ? (modeOf(entry) & OWNER_EXECUTES) !== 0 : undefined,
    read: () => readEntry(zip, bytes, entry, path),
  }));
  assertUnpackedSize(entries);
  return entries;
}

export function assertUnpackedSize(entries: { size: number }[]): void {
  const bytes = entries.reduce((total, { size }) => total + size, 0);
  if (bytes <= LIMITS.unpackedBytes) return;
  throw failure('package_unpacks_too_large', {
    size: inMegabytes(bytes),
    limit: LIMITS.unpackedBytes / MB,
  });
}

async function readDirectory(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false });
  if (zip.entryCount > LIMITS.zipEntries) {
    throw failure('package_too_many_entries', { count: zip.entryCount, limit: LIMITS.zipEntries });
  }
  const files = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const { path, isFolder } = readPath(entry);
    if (isFolder || (modeOf(entry) & TYPE_BITS) === FOLDER) continue;
    if (files.has(path)) throw failure('package_path_duplicate', { path });
    if (entry.isEncrypted()) throw failure('package_encrypted', { path });
    const method = entry.compressionMethod;
    if (method !== STORED && method !== DEFLATED) {
      throw failure('package_compression_unsupported', { path, method });
    }
    files.set(path, entry);
  }
  return { zip, files };
}

function modeOf({ versionMadeBy, externalFileAttributes: attributes }: Entry): number {
  const isUnix = UNIX_HOSTS.includes(versionMadeBy >> 8) || (attributes & UNIX_EXTENSION) !== 0;
  return isUnix ? attributes >>> 16 : 0;
}

async function readEntry(zip: ZipFile, bytes: Buffer, entry: Entry, path: string): Promise<Buffer> {
  const size = entry.uncompressedSize;
  let content: Buffer;
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const raw = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    // One spare byte of room shows an entry that is longer than it says, and stops it there.
    const room = { maxOutputLength: size + 1, chunkSize: Math.max(size + 1, 64) };
    const inflate = size < INFLATED_ASIDE_BYTES ? inflateRawSync : promisify(inflateRaw);
    content =
      entry.compressionMethod === STORED || raw.length === 0 ? raw : await inflate(raw, room);
  } catch (error) {
    const overflowed = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw overflowed
      ? failure('package_size_mismatch', { path, size })
      : failure('package_entry_corrupt', { path });
  }
  if (content.length !== size) throw failure('package_size_mismatch', { path, size });
  if (crc32(content) !== entry.crc32) throw failure('package_crc_mismatch', { path });
  return content;
}
