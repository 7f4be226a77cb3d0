import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/identity/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { workspaceRoutes } from '#shared/identity/workspaces/routes.ts';

export function workspaceHandlers(app: FastifyInstance, { workspaces }: Services): void {
  handle(app, workspaceRoutes, {
    list: ({ query }) => workspaces.list(query),
    create: ({ caller, body }) => workspaces.create(caller, body.name),
    rename: ({ caller, params, body }) => workspaces.rename(caller, params.id, body.name),
    belongings: ({ params }) => workspaces.belongings(params.id),
    remove: ({ caller, params }) => workspaces.remove(caller, params.id),
    addMember: ({ caller, params }) => workspaces.addMember(caller, params.id, params.accountId),
    removeMember: ({ caller, params }) =>
      workspaces.removeMember(caller, params.id, params.accountId),
    own: ({ caller, query }) => workspaces.list(query, caller.id),
    leave: ({ caller, params }) => workspaces.leave(caller, params.id),
  });
}
