import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/trials/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { secondReaderRoutes } from '#shared/trials/second-reader/routes.ts';

export function secondReaderHandlers(app: FastifyInstance, { secondReader }: Services): void {
  handle(app, secondReaderRoutes, {
    state: () => secondReader.state(),
    turnOn: ({ caller, body }) => secondReader.turnOn(caller, body),
    turnOff: ({ caller }) => secondReader.turnOff(caller),
    get: ({ params, query }) => secondReader.get(params.itemId, query.target),
    read: ({ caller, params, body }) => secondReader.read(caller, params.itemId, body),
  });
}
