import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const OPEN = { config: { access: 'public' } } as const;

/** The interface itself, which holds no data. Its views are told apart after the `#`. */
export async function serveRenderer(app: FastifyInstance, folder: string): Promise<void> {
  await app.register(fastifyStatic, { root: folder, serve: false, suppressWarning: true });

  app.get('/', OPEN, (_request, reply) => reply.sendFile('index.html'));
  app.get<{ Params: { file: string } }>('/assets/:file', OPEN, ({ params }, reply) =>
    // An asset's name holds a hash of its content.
    reply.sendFile(`assets/${params.file}`, { immutable: true, maxAge: '1y' }),
  );
}
