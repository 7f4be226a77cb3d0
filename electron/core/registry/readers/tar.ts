import { parseTar, type ParsedTarFileItemMeta } from 'nanotar';
import type { UnpackBudget, Member, Unpacked } from './unpacking.ts';

const BLOCK_BYTES = 512;
const HEADER = { magic: 257, prefix: 345, prefixEnd: 500 };
const OWNER_EXECUTES = 0o100;

export function unpackTar(bytes: Buffer, budget: UnpackBudget): Unpacked {
  const rest = Buffer.from(bytes);
  // The parser would go round for ever on a negative size.
  const filter = ({ size }: ParsedTarFileItemMeta) => {
    if (!(size >= 0) || --budget.entries < 0) throw new RangeError();
    return true;
  };
  try {
    // The parser reads the whole buffer behind a view, and wants a block to end on.
    const copy = new Uint8Array(bytes.length + BLOCK_BYTES);
    copy.set(bytes);
    let end = 0;
    const members = parseTar(copy, { filter }).flatMap(({ name, data, attrs }): Member[] => {
      if (!data) return [];
      const start = data.byteOffset;
      end = start + data.length;
      rest.fill(0, start, end);
      const executable = (parseInt(attrs?.mode ?? '', 8) & OWNER_EXECUTES) !== 0;
      const path = prefixOf(bytes.subarray(start - BLOCK_BYTES, start)) + name;
      return [{ path, executable, bytes: bytes.subarray(start, end) }];
    });
    return { members, rest, obstacle: hasMore(bytes, end) ? 'damaged' : undefined };
  } catch {
    return { members: [], rest: bytes, obstacle: budget.entries < 0 ? 'too-large' : 'damaged' };
  }
}

/** Returns the start of a long path, which the parser leaves out. */
function prefixOf(header: Buffer): string {
  if (header.toString('latin1', HEADER.magic, HEADER.magic + 6) !== 'ustar\0') return '';
  const [prefix] = header.toString('utf8', HEADER.prefix, HEADER.prefixEnd).split('\0');
  return prefix ? `${prefix}/` : '';
}

/** Whether anything follows the empty block that ends an archive, where the parser stops. */
function hasMore(bytes: Buffer, from: number): boolean {
  let at = Math.ceil(from / BLOCK_BYTES) * BLOCK_BYTES;
  while (bytes[at]) at += BLOCK_BYTES;
  return bytes.subarray(at).some(Boolean);
}
