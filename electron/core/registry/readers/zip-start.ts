const END_RECORD_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;

/** Finds where a zip lies in a file that may have other bytes before and after it. */
export function findZip(bytes: Buffer): { start: number; end: number } | undefined {
  const from = Math.max(0, bytes.length - END_RECORD_BYTES - MAX_COMMENT_BYTES);
  const found = bytes.subarray(from).lastIndexOf('PK\x05\x06');
  const record = from + found;
  if (found < 0 || record + END_RECORD_BYTES > bytes.length) return undefined;

  const directory = record - bytes.readUInt32LE(record + 12);
  if (directory < 0 || bytes.toString('latin1', directory, directory + 4) !== 'PK\x01\x02') {
    return undefined;
  }
  return {
    start: Math.max(0, directory - bytes.readUInt32LE(record + 16)),
    end: record + END_RECORD_BYTES + bytes.readUInt16LE(record + 20),
  };
}
