import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/delivery/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { computerRoutes } from '#shared/delivery/computer/routes.ts';
import { computerPluginRoutes } from '#shared/delivery/plugins/routes.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';

export function computerHandlers(app: FastifyInstance, { computer }: Services): void {
  handle(app, computerRoutes, {
    scan: ({ query }) => computer.scan(query.watch ?? true),
    configure: ({ caller, body }) => computer.configure(caller, body),
    addFolder: ({ body }) => computer.addFolder(body.path),
    forgetFolder: ({ params }) => computer.forgetFolder(params.id),
    files: ({ query }) => computer.files(query.path),
    card: ({ query }) => computer.card(query.path),
    candidateCard: ({ query }) => computer.candidateCard(query.digest),
    file: async ({ query: { path, file } }) => ({
      fileName: fileNameOf(file),
      bytes: await computer.file(path, file),
    }),
    candidates: async ({ body }) => ({ candidates: await computer.candidates(body.paths) }),
    adopt: ({ caller, body }) => computer.adopt(caller, body),
    install: ({ caller, body }) => computer.change(caller, body),
    remove: ({ caller, body }) => computer.change(caller, body),
    changeAgent: ({ caller, body }) => computer.changeAgent(caller, body),
    update: ({ caller }) => computer.update(caller),
    kept: () => ({ kept: computer.kept() }),
    restore: ({ caller, params }) => computer.settle(caller, params.id, 'restore'),
    discard: ({ caller, params }) => computer.settle(caller, params.id, 'discard'),
  });

  handle(app, computerPluginRoutes, {
    plugins: () => computer.plugins(),
    previewPlugin: ({ body }) => computer.previewPlugin(body),
    changePlugin: ({ caller, body }) => computer.changePlugin(caller, body),
  });
}
