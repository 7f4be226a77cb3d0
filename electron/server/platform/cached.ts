import type { FastifyReply } from 'fastify';

/**
 * Returns the body, or nothing if the client has it. The client must ask each time, so that
 * withdrawing takes effect.
 */
export function unlessCached(
  reply: FastifyReply,
  mediaType: string,
  { sha256, bytes }: { sha256: string; bytes: Buffer },
): Buffer | undefined {
  const tag = `"${sha256}"`;
  reply.header('ETag', tag).header('Cache-Control', 'private, no-cache');
  if (reply.request.headers['if-none-match']?.includes(tag)) {
    reply.code(304);
    return undefined;
  }
  reply.type(mediaType);
  return bytes;
}
