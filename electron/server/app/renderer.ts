import type { SendOptions } from '@fastify/send';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { ProgramFiles } from '#server/platform/configuration.ts';
import { CLIENT_PATH } from '#shared/platform/defaults.ts';

const OPEN = { config: { access: 'public' } } as const;

/** Serves the interface and the client, which hold no data. Views are told apart after the `#`. */
export function serveRenderer(
  app: FastifyInstance,
  { rendererFolder: root, clientFolder }: Pick<ProgramFiles, 'rendererFolder' | 'clientFolder'>,
): void {
  app.get('/', OPEN, (_request, reply) => sendFile(reply, 'index.html', { root }));
  app.get(CLIENT_PATH, OPEN, (_request, reply) =>
    sendFile(reply, 'skilldesk.tgz', { root: clientFolder }),
  );
  app.get<{ Params: { file: string } }>('/assets/:file', OPEN, ({ params }, reply) =>
    // An asset's name holds a hash of its content.
    sendFile(reply, `assets/${params.file}`, { root, immutable: true, maxAge: '1y' }),
  );
}

async function sendFile(reply: FastifyReply, path: string, options: SendOptions) {
  const { send } = await import('@fastify/send');
  const answer = await send(reply.request.raw, encodeURI(path), options);
  if (answer.type === 'directory' || [400, 403, 404].includes(answer.statusCode)) {
    reply.callNotFound();
    return reply;
  }
  return reply.code(answer.statusCode).headers(answer.headers).send(answer.stream);
}
