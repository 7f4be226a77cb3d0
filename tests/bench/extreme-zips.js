// Zips that no zip library would write, or not quickly.
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { MB } from '#shared/platform/limits.ts';
import { skillMd } from '#tests/helpers/skills.js';

/** A skill with one more file, which says it has 100 bytes and unpacks to 1 GiB. */
export function lyingZip() {
  // Blocks that end with a flush can be joined, so the gigabyte never has to exist here.
  const block = deflateRawSync(Buffer.alloc(MB), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(1024).fill(block), deflateRawSync('')]);
  return zipOfEntries([mainEntry(), { name: 'data.txt', packed, size: 100, crc: 0 }]);
}

export function crowdedZip(count) {
  const empty = entryOf('', '');
  const others = Array.from({ length: count - 1 }, (_, index) => ({ ...empty, name: `${index}` }));
  return zipOfEntries([mainEntry(), ...others]);
}

export function zipWithFile(name, content) {
  return zipOfEntries([mainEntry(), entryOf(name, content)]);
}

function mainEntry() {
  return entryOf('SKILL.md', skillMd('extreme'));
}

function entryOf(name, content) {
  const packed = deflateRawSync(content, { level: 1 });
  return { name, packed, size: Buffer.byteLength(content), crc: crc32(content) };
}

/** Always Zip64, since a plain zip counts only up to 65,535 entries. Names must be ASCII. */
function zipOfEntries(entries) {
  const [files, directory] = [[], []];
  let offset = 0;
  for (const { name, packed, size, crc } of entries) {
    const facts = fields('22244442', 45, 0, 8, 0, crc, packed.length, size, name.length);
    const local = [fields('4', 0x04034b50), facts, fields('2', 0), Buffer.from(name), packed];
    const place = fields('222244', 0, 0, 0, 0, 0, offset);
    directory.push(Buffer.concat([fields('42', 0x02014b50, 45), facts, place, Buffer.from(name)]));
    files.push(Buffer.concat(local));
    offset += files.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const count = entries.length;
  return Buffer.concat([
    ...files,
    listing,
    fields('4822448888', 0x06064b50, 44, 45, 45, 0, 0, count, count, listing.length, offset),
    fields('4484', 0x07064b50, 0, offset + listing.length, 1),
    fields('42222442', 0x06054b50, 0, 0, 0xffff, 0xffff, 0xffffffff, 0xffffffff, 0),
  ]);
}

/** Little-endian numbers, with one digit of `widths` for the bytes of each. */
function fields(widths, ...values) {
  const parts = values.map((value, index) => {
    const bytes = Buffer.alloc(Number(widths[index]));
    bytes.writeUIntLE(value, 0, Math.min(bytes.length, 6));
    return bytes;
  });
  return Buffer.concat(parts);
}
