import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/mcp/domain.ts';
import { withExactBodies } from '#server/platform/exact-bodies.ts';
import { handle, type Handlers } from '#server/platform/handle.ts';
import {
  mcpCallbackRoutes,
  mcpTesterRoutes,
  ownTesterRoutes,
  SIGN_IN_CALLBACK,
} from '#shared/mcp/tester/routes.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { mapValues } from '#shared/platform/map-values.ts';

export function mcpTesterHandlers(
  app: FastifyInstance,
  { tester, calls, mcpSignIn }: Services,
): void {
  const handlers: Handlers<typeof mcpTesterRoutes> = {
    connect: ({ caller, params, query }) => tester.connect(caller, params.id, query.generation),
    connection: ({ caller, params }) => tester.state(caller, params.id),
    disconnect: ({ caller, params }) => tester.disconnect(caller, params.id),
    answer: ({ caller, params, body }) => tester.answer(caller, params.id, params.questionId, body),
    log: ({ caller, params, query }) => tester.log(caller, params.id, query.after),
    tools: ({ caller, params }) => tester.tools(caller, params.id),
    resources: ({ caller, params }) => tester.list(caller, params.id, 'resources'),
    templates: ({ caller, params }) => tester.list(caller, params.id, 'resourceTemplates'),
    prompts: ({ caller, params }) => tester.list(caller, params.id, 'prompts'),
    readResource: ({ caller, params, body }) =>
      tester.request(caller, params.id, 'resources/read', body),
    getPrompt: ({ caller, params, body }) => tester.request(caller, params.id, 'prompts/get', body),
    call: ({ caller, params, body }) => calls.start(caller, params.id, body),
    calls: ({ caller, params, query }) => calls.list(caller, params.id, query),
    getCall: ({ caller, params }) => calls.get(caller, params.id, params.callId),
    updateCall: ({ caller, params, body }) =>
      calls.update(caller, params.id, params.callId, body.savedName),
    cancelCall: ({ caller, params }) => calls.cancel(caller, params.id, params.callId),
    removeCall: ({ caller, params }) => calls.remove(caller, params.id, params.callId),
    signIn({ caller, params, request: { headers, protocol, host } }) {
      // The browser must come back to the address that it knows, which a proxy may have changed.
      const origin = headers.origin ?? `${protocol}://${host}`;
      return mcpSignIn.begin(caller, params.id, origin + SIGN_IN_CALLBACK);
    },
    signOut: ({ caller, params }) => mcpSignIn.signOut(caller, params.id),
  };
  withExactBodies(app, (exact) => {
    handle(exact, mcpTesterRoutes, handlers);
    handle(exact, ownTesterRoutes, handlers);
  });

  handle(app, mcpCallbackRoutes, {
    async finish({ query, reply }) {
      const outcome = await mcpSignIn.finish(query).then(
        () => ({}),
        (error: unknown) => {
          if (!(error instanceof AppError)) throw error;
          const { problem = '', host = '', detail, cause = '' } = error.details ?? {};
          const told = { problem, host, detail: detail ?? cause };
          return { error: error.code, ...mapValues(told, String) };
        },
      );
      reply.header('Location', `/#/mcp-signed-in?${new URLSearchParams(outcome).toString()}`);
    },
  });
}
