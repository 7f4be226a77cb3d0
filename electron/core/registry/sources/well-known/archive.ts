import { posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ReadEntry } from 'tar';
import { LIMITS } from '#shared/platform/limits.ts';
import { listZip } from '../../packages/zip.ts';

interface Member {
  path: string;
  /** For a link, the path that it leads to. */
  bytes: Buffer;
  executable?: boolean;
  isLink?: boolean;
}

const GZIP_MAGIC = 0x1f8b;
const OWNER_EXECUTES = 0o100;

/** Unpacks a zip or a gzipped tar. It rejects one that is damaged, unsafe or past a push's limits. */
export async function unpackArchive(archive: Buffer): Promise<Member[]> {
  if (archive.readUInt16BE() === GZIP_MAGIC) {
    return unpackTar(gunzipSync(archive, { maxOutputLength: LIMITS.unpackedBytes }));
  }
  // A server may have sent the gzip as its transfer's encoding, which is undone on the way.
  if (archive.toString('latin1', 0, 2) !== 'PK') return unpackTar(archive);
  const members = [];
  for (const entry of await listZip(archive)) {
    const { path, executable, isLink } = entry;
    members.push({ path, executable, isLink, bytes: await entry.read() });
  }
  return members;
}

async function unpackTar(tar: Buffer): Promise<Member[]> {
  const { Parser } = await import('tar/parse');
  const entries = new Map<ReadEntry, Buffer[]>();
  await new Promise((resolve, reject) => {
    const onReadEntry = (entry: ReadEntry) => {
      entries.set(entry, []);
      entry.on('data', (chunk) => entries.get(entry)?.push(chunk));
    };
    new Parser({ strict: true, onReadEntry }).on('error', reject).on('end', resolve).end(tar);
  });
  if (entries.size > LIMITS.zipEntries) throw new RangeError('Too many entries');

  // A later entry of the same path takes the place of an earlier one.
  const members = new Map<string, Member>();
  for (const [{ type, mode = 0, linkpath = '', path: written }, chunks] of entries) {
    const path = posix.normalize(written);
    if (/^(?:\.\.)?(?:\/|$)/.test(path)) throw new RangeError('A path leaves the archive');
    if (type === 'Directory') continue;
    // A hard link repeats a file that came earlier.
    const content =
      type === 'Link' ? members.get(posix.normalize(linkpath))?.bytes : Buffer.concat(chunks);
    const isLink = type === 'SymbolicLink' || !content;
    const bytes = isLink ? Buffer.from(linkpath) : content;
    members.set(path, { path, bytes, isLink, executable: (mode & OWNER_EXECUTES) !== 0 });
  }
  return [...members.values()];
}
