import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { CLIENT_PATH } from '#shared/app/defaults.ts';
import type { ProgramFiles } from '../configuration.ts';

const OPEN = { config: { access: 'public' } } as const;

/** The interface and the client, which hold no data. Views are told apart after the `#`. */
export async function serveRenderer(
  app: FastifyInstance,
  { rendererFolder: folder, clientFolder }: Pick<ProgramFiles, 'rendererFolder' | 'clientFolder'>,
): Promise<void> {
  await app.register(fastifyStatic, { root: folder, serve: false, suppressWarning: true });

  app.get('/', OPEN, (_request, reply) => reply.sendFile('index.html'));
  app.get(CLIENT_PATH, OPEN, (_request, reply) => reply.sendFile('skilldesk.tgz', clientFolder));
  app.get<{ Params: { file: string } }>('/assets/:file', OPEN, ({ params }, reply) =>
    // An asset's name holds a hash of its content.
    reply.sendFile(`assets/${params.file}`, { immutable: true, maxAge: '1y' }),
  );
}
