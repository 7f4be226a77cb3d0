import { crc32, deflateRawSync } from 'node:zlib';

const [WINDOWS, UNIX] = [0, 3];

/** Little-endian fields, each as `[bytes, value]`. */
function pack(...fields) {
  return Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

/**
 * Writes a zip field by field, so that it can be as odd or as wrong as real ones are. An entry is
 * `[path, content, overrides]`. Mode 0 makes an entry as Windows does.
 */
export function rawZip(entries) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content = '', overrides = {}] of entries) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const { method = bytes.length > 0 ? 8 : 0, flags = 0, mode = 0o100644 } = overrides;
    const { size = bytes.length, crc = crc32(bytes) } = overrides;
    const { data = method === 8 ? deflateRawSync(bytes) : bytes } = overrides;
    const [signature, version] = [(value) => [4, value], [2, 20]];
    const facts = Buffer.concat([
      pack(version, [2, flags], [2, method], [4, 0x210000], [4, crc]),
      pack([4, data.length], [4, size], [2, name.length], [2, 0]),
    ]);
    const body = Buffer.concat([pack(signature(0x04034b50)), facts, name, data]);
    directory.push(pack(signature(0x02014b50), [1, 20], [1, mode ? UNIX : WINDOWS]), facts);
    directory.push(pack([6, 0], [2, 0], [2, mode], [4, offset]), name);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, entries.length];
  const end = pack([4, 0x06054b50], [4, 0], count, count, [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, listing, end]);
}
