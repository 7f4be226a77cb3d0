import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { failure } from '#shared/platform/errors.ts';
import { KB, TRANSFER_LIMITS } from '#shared/platform/limits.ts';
import { holdersOf, limitConcurrency } from './concurrency.ts';

/**
 * The system takes this many bytes at once. A larger answer stays in memory until its client reads
 * it.
 */
const SLICE_BYTES = 64 * KB;

/** Bounds the memory that answers hold while nobody reads them. */
export function limitUnreadAnswers(app: FastifyInstance): void {
  const shares = limitConcurrency(TRANSFER_LIMITS.downloads);
  const unreadJson = new Map<string, number>();

  // A download's size is not known until it is in memory, so it waits before it is made.
  app.addHook('preHandler', async (request, reply) => {
    if (!isDownload(request)) return;
    const { transfer } = request;
    transfer.isQueued = true;
    await new Promise<void>((admit) => {
      void shares.run(request, () => {
        admit();
        return transfer.released;
      });
    });
    transfer.isQueued = false;
    transfer.isAwaited = () => shares.isAwaited(request);
    if (transfer.isGone) reply.hijack();
  });

  /** Other routes may work for minutes and answer a few bytes, so they are counted once they answer. */
  function holdJson(request: FastifyRequest, size: number) {
    const { account } = holdersOf(request);
    const add = (bytes: number) => {
      const held = (unreadJson.get(account) ?? 0) + bytes;
      if (held > 0) unreadJson.set(account, held);
      else unreadJson.delete(account);
    };
    if ((unreadJson.get(account) ?? 0) > TRANSFER_LIMITS.unreadJsonBytes) {
      // A change has been made by now, so it must not be answered as one that was refused.
      if (request.method !== 'GET') request.raw.socket.destroy();
      throw failure('answers_unread').retryAfter(1);
    }
    add(size);
    void request.transfer.released.then(() => add(-size));
  }

  app.addHook('onSend', (request, reply, payload, done) => {
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (!isWhole || payload.length <= SLICE_BYTES || request.method === 'HEAD') {
      done(null, payload);
      return;
    }
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    if (!isDownload(request)) holdJson(request, bytes.length);
    reply.header('Content-Length', bytes.length);
    done(null, inSlices([bytes]));
  });
}

function isDownload({ routeOptions }: FastifyRequest): boolean {
  const response = routeOptions.config.contract?.response;
  return response === 'bytes' || response === 'protocol';
}

/**
 * Sends a body in slices. One large write would show no progress until its last byte, and TLS would
 * copy all of it.
 */
export function inSlices(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Readable {
  async function* slices() {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        yield chunk.subarray(at, at + SLICE_BYTES);
      }
    }
  }
  return Readable.from(slices(), { objectMode: false });
}
