/**
 * Reads a stream into one buffer as the bytes come, since joining 50 MB afterwards would stall the
 * thread. The buffer is not shared, so it can move to a worker. The result is undefined if the
 * bytes do not fit.
 */
export async function collectBytes(
  chunks: AsyncIterable<Uint8Array>,
  capacity: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = Buffer.allocUnsafeSlow(capacity);
  let length = 0;
  for await (const chunk of chunks) {
    if (length + chunk.length > capacity) return undefined;
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}
