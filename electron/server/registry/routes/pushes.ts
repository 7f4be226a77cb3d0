import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import type { KeyCaller } from '#server/identity/access.ts';
import { handle } from '#server/platform/handle.ts';
import { uploadQueue } from '#server/platform/transfers/uploads.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import { pushRoutes } from '#shared/registry/submissions/push-routes.ts';
import { assertPlausibleUpload, readUpload } from '../upload.ts';

/** Dry runs and refused pushes store nothing but cost work, so each gets a multiple of the push limit. */
const ATTEMPTS_PER_PUSH = 10;
const MIN_ATTEMPTS_PER_HOUR = 300;

export function pushHandlers(app: FastifyInstance, { pushes }: Services): void {
  const receive = uploadQueue();
  const countDryRun = attemptCounter(app);
  const countPush = attemptCounter(app);

  handle(app, pushRoutes, {
    async push({ caller, query, request, reply }) {
      if (query.dryRun) reply.code(200);
      else pushes.assertMayPush(caller.key);
      await (query.dryRun ? countDryRun : countPush)(request);
      assertPlausibleUpload(request);

      return receive(
        { request, reply },
        () => readUpload(request),
        (upload) => pushes.push(caller, upload, query),
      );
    },
    list: ({ caller, query }) => pushes.list(caller, query),
    get: ({ caller, params }) => pushes.get(caller, params.id),
    withdraw: ({ caller, params }) => pushes.withdraw(caller, params.id),
  });
}

function attemptCounter(app: FastifyInstance) {
  const keyOf = (request: FastifyRequest) => (request.caller as KeyCaller).key;
  const count = app.createRateLimit({
    timeWindow: HOUR_MS,
    keyGenerator: (request) => keyOf(request).id,
    max: (request) =>
      Math.max(MIN_ATTEMPTS_PER_HOUR, ATTEMPTS_PER_PUSH * keyOf(request).submissionsPerHour),
  });
  return async (request: FastifyRequest) => {
    const usage = await count(request);
    if (usage.isAllowed || !usage.isExceeded) return;
    const minutes = Math.ceil(usage.ttlInSeconds / 60);
    throw failure('attempt_limit_reached', { limit: usage.max, minutes }).retryAfter(
      usage.ttlInSeconds,
    );
  };
}
