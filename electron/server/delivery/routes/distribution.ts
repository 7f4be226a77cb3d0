import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/delivery/domain.ts';
import { unlessCached } from '#server/platform/cached.ts';
import { handle } from '#server/platform/handle.ts';
import { installerRoutes } from '#shared/delivery/channels/installer-routes.ts';
import { distributionRoutes } from '#shared/delivery/channels/routes.ts';

export function distributionHandlers(
  app: FastifyInstance,
  { distribution, marketplace }: Services,
): void {
  handle(app, distributionRoutes, {
    channels: async () => ({ marketplace: await marketplace.isPossible() }),
    holdings: ({ params, query }) => distribution.holdings({ skillId: params.id }, query),
    forgetHolding: ({ params }) =>
      distribution.forgetHolding({ skillId: params.id }, params.installId),
    countMachines: ({ body }) => distribution.countMachines(body),
    recalls: ({ query }) => distribution.recalls(query),
    recallHoldings: ({ params: { digest }, query }) => distribution.holdings({ digest }, query),
    forgetRecallHolding: ({ params: { digest, installId } }) =>
      distribution.forgetHolding({ digest }, installId),
    liftRecallByDigest: ({ caller, params }) =>
      distribution.liftRecallByDigest(caller, params.digest),
    recall: ({ caller, params, body }) =>
      distribution.recall(caller, params.id, Number(params.version) || 0, body.reason),
    liftRecall: ({ caller, params }) =>
      distribution.liftRecall(caller, params.id, Number(params.version) || 0),
  });

  handle(app, installerRoutes, {
    search: ({ query }) => distribution.search(query),
    resolve: ({ body }) => distribution.resolve(body),
    archive: async ({ params: { name, version }, reply }) =>
      unlessCached(reply, 'application/zip', await distribution.archive(name, version)),
    report: ({ caller, body }) => distribution.report(caller.installer, body),
  });
}
