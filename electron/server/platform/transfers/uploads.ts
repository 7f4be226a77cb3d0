import type { FastifyReply, FastifyRequest } from 'fastify';
import { failure } from '#shared/platform/errors.ts';
import { TRANSFER_LIMITS } from '#shared/platform/limits.ts';
import { sendContinue } from '../connections.ts';
import { limitConcurrency } from './concurrency.ts';

/** Returns a function that lets an upload in when its sender's share allows. Until then it is unread. */
export function uploadQueue() {
  const [large, small] = [
    limitConcurrency(TRANSFER_LIMITS.largeUploads),
    limitConcurrency(TRANSFER_LIMITS.smallUploads),
  ];

  return <Body, Result>(
    { request, reply }: { request: FastifyRequest; reply: FastifyReply },
    read: () => Promise<Body>,
    use: (body: Body) => Promise<Result>,
  ): Promise<Result> => {
    const { transfer, headers, raw } = request;
    let isRefused = false;
    const refusal = new Promise<never>((_resolve, reject) => {
      transfer.refuse = (error) => {
        [isRefused, transfer.refuse] = [true, undefined];
        reply.header('Connection', 'close');
        reject(error);
      };
    });

    async function receive() {
      transfer.isQueued = false;
      if (isRefused || transfer.isGone) throw failure('upload_malformed');
      sendContinue(raw, reply.raw);
      const body = await Promise.race([read(), refusal]).finally(
        () => (transfer.refuse = undefined),
      );
      // The upload may have arrived whole while it waited, which says nothing about its credential
      // now.
      request.identify();
      return use(body);
    }

    transfer.isQueued = true;
    const isSmall = Number(headers['content-length']) <= TRANSFER_LIMITS.smallUploadBytes;
    return Promise.race([(isSmall ? small : large).run(request, receive), refusal]);
  };
}
