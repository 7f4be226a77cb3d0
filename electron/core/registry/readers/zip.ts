import { crc32, inflateRawSync } from 'node:zlib';
import { fromBufferPromise, type Entry } from 'yauzl';
import { inflateWithin, type UnpackBudget, type Member, type Unpacked } from './unpacking.ts';
import { findZip } from './zip-start.ts';

const [STORED, DEFLATED] = [0, 8];
const [TYPE_BITS, REGULAR_FILE, OWNER_EXECUTES] = [0o170000, 0o100000, 0o100];
const LOCAL_HEADER = 'PK\x03\x04';

/**
 * Unpacks as much of a zip as it can. Unlike a pushed package, this zip is never written to a disk,
 * so no name is refused, and one bad entry does not hide the others.
 */
export async function unpackZip(whole: Buffer, budget: UnpackBudget): Promise<Unpacked> {
  const [members, rest] = [new Array<Member>(), Buffer.from(whole)];
  let isDamaged = false;
  const { start, end } = findZip(whole) ?? { start: 0, end: whole.length };
  const bytes = whole.subarray(start, end);
  try {
    const zip = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false });
    for await (const entry of zip.eachEntry()) {
      if (--budget.entries < 0) return { members, rest, obstacle: 'too-large' };
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
      const content = contentOf(entry, packed, budget);
      const [header, data] = [start + entry.relativeOffsetOfLocalHeader, start + fileDataStart];
      rest.fill(0, header, header + LOCAL_HEADER.length);
      if ('used' in content) {
        rest.fill(0, data, data + content.used);
        isDamaged ||= crc32(content.bytes) !== entry.crc32;
      }

      const mode = entry.externalFileAttributes >>> 16;
      const executable = (mode & (TYPE_BITS | OWNER_EXECUTES)) === (REGULAR_FILE | OWNER_EXECUTES);
      members.push({ path: entry.fileNameRaw.toString(), executable, ...content });
    }
  } catch (error) {
    return { members, rest, obstacle: /encrypt/i.test(String(error)) ? 'encrypted' : 'damaged' };
  }
  // A program that reads a zip from its start finds the entries that its directory leaves out.
  const hasUnlisted = members.every((one) => 'bytes' in one) && rest.includes(LOCAL_HEADER, start);
  return { members, rest, obstacle: isDamaged || hasUnlisted ? 'damaged' : undefined };
}

function contentOf(entry: Entry, packed: Buffer, budget: UnpackBudget) {
  if (entry.isEncrypted()) return { obstacle: 'encrypted' } as const;
  if (entry.compressionMethod === STORED || packed.length === 0) {
    budget.bytes -= packed.length;
    if (budget.bytes < 0) return { obstacle: 'too-large' } as const;
    return { bytes: packed, used: packed.length };
  }
  return entry.compressionMethod === DEFLATED
    ? inflateWithin(budget, inflateRawSync, packed)
    : ({ obstacle: 'unknown' } as const);
}
