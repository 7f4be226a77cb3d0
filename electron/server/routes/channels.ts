import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { channelRoutes } from '#shared/distribution/channel-routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import { MB } from '#shared/limits.ts';
import type { InstallCaller } from '../access.ts';
import { unlessCached } from '../cached.ts';
import { handle } from '../handle.ts';
import type { Listener } from '../listener.ts';
import { inSlices } from '../transfers/answers.ts';

interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

export function channelHandlers(parent: FastifyInstance, services: Services): void {
  const { distribution, marketplace, endpoint } = services;
  let mcpHandler: ReturnType<typeof endpoint.open> | undefined;
  parent.addHook('preClose', async () => (await mcpHandler)?.close());

  async function index({ params, reply }: { params: object; reply: FastifyReply }) {
    const bytes = Buffer.from(JSON.stringify(await distribution.index(params)));
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    return unlessCached(reply, 'application/json', { sha256, bytes });
  }

  async function mcp({ request: { method, headers, body }, reply }: Exchange, accountId?: string) {
    if (method !== 'POST') return void reply.code(405).header('Allow', 'POST');
    const left = new AbortController();
    reply.raw.once('close', () => left.abort());
    const request = new Request('http://localhost/mcp', {
      method,
      headers: headers as Record<string, string>,
      body: body as Buffer<ArrayBuffer> | undefined,
      signal: left.signal,
    });
    const answer = await (await (mcpHandler ??= endpoint.open())).fetch(request, accountId);
    reply.code(answer.status).headers(Object.fromEntries(answer.headers));
    return answer.body ? inSlices(answer.body) : undefined;
  }

  void parent.register((app, _options, done) => {
    // Each protocol reads its own bodies, and answers a faulty one in its own way.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
      parsed(null, body),
    );

    handle(app, channelRoutes, {
      index,
      skillIndex: index,
      pinnedIndex: index,
      archive: async ({ params: { name, version }, reply }) =>
        unlessCached(reply, 'application/zip', await distribution.archive(name, version)),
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
      mcp: (call) => mcp(call, libraryOf(call.caller, app.listener)),
      mcpStream: mcp,
      mcpInPath: mcp,
      mcpStreamInPath: mcp,
    });
    done();
  });
}

/** The account whose libraries a token in a header opens, if any. */
function libraryOf({ installer }: InstallCaller, { isShared }: Listener): string | undefined {
  if (!installer.scopes.includes('library')) return undefined;
  if (installer.isOwners && isShared) throw failure('owner_not_shared');
  return installer.accountId ?? undefined;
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
