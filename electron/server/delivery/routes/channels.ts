import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '#core/delivery/domain.ts';
import type { InstallCaller } from '#server/identity/access.ts';
import { unlessCached } from '#server/platform/cached.ts';
import { handle } from '#server/platform/handle.ts';
import { withRawBodies } from '#server/platform/raw-bodies.ts';
import { channelRoutes } from '#shared/delivery/channels/channel-routes.ts';
import { failure } from '#shared/delivery/errors.ts';
import { MB } from '#shared/platform/limits.ts';

export function channelHandlers(parent: FastifyInstance, services: Services): void {
  const { rollout, marketplace } = services;

  async function index({ params, reply }: { params: object; reply: FastifyReply }) {
    const bytes = Buffer.from(JSON.stringify(await rollout.index(params)));
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    return unlessCached(reply, 'application/json', { sha256, bytes });
  }

  withRawBodies(parent, (app) => {
    handle(app, channelRoutes, {
      index,
      skillIndex: index,
      pinnedIndex: index,
      archive: async ({ params: { name, version }, reply }) =>
        unlessCached(reply, 'application/zip', await rollout.archive(name, version)),
      async gitRefs({ caller, request, reply }) {
        const refs = await marketplace.advertise(gitCallerOf(caller, request));
        reply.type('application/x-git-upload-pack-advertisement');
        return refs;
      },
      async gitUpload({ caller, request, reply }) {
        const pack = await marketplace.upload(
          gitCallerOf(caller, request),
          await gitBodyOf(request),
        );
        reply.type('application/x-git-upload-pack-result');
        return pack;
      },
    });
  });
}

function gitCallerOf({ installer }: InstallCaller, { headers }: FastifyRequest) {
  const protocol = /version=\d/.exec(String(headers['git-protocol']))?.[0] ?? '';
  return { tokenId: installer.id, protocol };
}

/** Git compresses a request of more than a kilobyte. */
async function gitBodyOf({ headers, body }: FastifyRequest): Promise<Buffer> {
  const unreadable = () => failure('invalid_request', { problems: 'This is no request of git’s.' });
  if (!Buffer.isBuffer(body)) throw unreadable();
  if (headers['content-encoding'] !== 'gzip') return body;
  return promisify(gunzip)(body, { maxOutputLength: MB }).catch(() => Promise.reject(unreadable()));
}
