import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/trials/domain.ts';
import { withExactBodies } from '#server/platform/exact-bodies.ts';
import { handle } from '#server/platform/handle.ts';
import { conversationRoutes } from '#shared/trials/playground/routes.ts';
import { turnRoutes } from '#shared/trials/playground/turn-routes.ts';
import { variableRoutes } from '#shared/trials/playground/variable-routes.ts';

export function playgroundHandlers(app: FastifyInstance, services: Services): void {
  const { conversations, turns, replies, variables } = services;
  handle(app, conversationRoutes, {
    list: ({ caller, query }) => conversations.list(caller, query),
    create: ({ caller, body }) => conversations.create(caller, body),
    get: ({ caller, params }) => conversations.get(caller, params.id),
    update: ({ caller, params, body }) => conversations.update(caller, params.id, body),
    updatePersona: ({ caller, params }) => conversations.updatePersona(caller, params.id),
    remove: ({ caller, params }) => conversations.remove(caller, params.id),
    export: ({ caller, params, query }) => conversations.export(caller, params.id, query.language),
  });
  withExactBodies(app, (exact) =>
    handle(exact, turnRoutes, {
      send: ({ caller, params, body }) => turns.send(caller, params.id, body),
      discardDraft: ({ caller, params }) => turns.discardDraft(caller, params.id),
      regenerate: ({ caller, params, body }) =>
        turns.regenerate(caller, params.id, params.turnId, body),
      stop: ({ caller, params }) => turns.stop(caller, params.id, params.turnId),
      activate: ({ caller, params }) => replies.activate(caller, params),
      snapshot: ({ caller, params }) => replies.snapshot(caller, params),
      image: ({ caller, params }) => replies.image(caller, params),
      call: ({ caller, params }) => replies.call(caller, params),
      consent: ({ caller, params, body }) => replies.consent(caller, params, body.allow),
      answer: ({ caller, params, body }) => replies.answer(caller, params, body),
    }),
  );
  handle(app, variableRoutes, {
    list: ({ caller, query }) => variables.list(caller, query),
    set: ({ caller, body }) => variables.set(caller, body),
    remove: ({ caller, params }) => variables.remove(caller, params.id),
  });
}
