/**
 * Fills one buffer as the bytes come, since joining 50 MB afterwards would stall the thread. The
 * buffer is its own, so it can move to a worker. Undefined if there are more bytes than it holds.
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
