import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/mcp/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { mcpRoutes, offeredMcpRoutes } from '#shared/mcp/servers/routes.ts';

export function mcpHandlers(app: FastifyInstance, { mcp, offeredMcp }: Services): void {
  handle(app, mcpRoutes, {
    list: ({ query }) => mcp.list(query),
    create: ({ caller, body }) => mcp.create(caller, body),
    get: ({ params }) => mcp.get(params.id),
    update: ({ caller, params, body }) => mcp.update(caller, params.id, body),
    move: ({ caller, params, body }) => mcp.move(caller, params.id, body),
    remove: ({ caller, params }) => mcp.remove(caller, params.id),
    confirmCommand: ({ caller, params, body }) => mcp.confirmCommand(caller, params.id, body),
    sync: ({ caller, params }) => mcp.sync(caller, params.id),
    review: ({ caller, params }) => mcp.review(caller, params.id),
    accept: ({ caller, params, body }) => mcp.accept(caller, params.id, body),
    import: ({ caller, body }) => mcp.import(caller, body),
    export: ({ query }) => mcp.export(query),
  });
  handle(app, offeredMcpRoutes, {
    list: ({ caller, query }) => offeredMcp.list(caller, query),
    get: ({ caller, params }) => offeredMcp.get(caller, params.id),
    export: ({ query }) => offeredMcp.export(query),
  });
}
