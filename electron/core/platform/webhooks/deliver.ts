import { failure } from '#shared/platform/errors.ts';
import { because } from '#shared/platform/errors/causes.ts';
import { jobCause } from '#shared/platform/jobs/causes.ts';
import { KB } from '#shared/platform/limits.ts';
import { VERSION } from '#shared/platform/version.ts';
import type { Context } from '../context.ts';
import { codeOf } from '../http/code-of.ts';
import { proxyErrorIn } from '../http/proxy-error.ts';
import { readBodyStart } from '../http/body-start.ts';
import { JobError, type JobHandler } from '../jobs/queue.ts';
import { isRefusal, reasonIn, requestFor } from './formats.ts';
import { messageOf, pathOf } from './message.ts';
import type { WebhookEvent } from './notify.ts';
import { requireWebhook } from './service.ts';

const TIMEOUT_MS = 15_000;
const [REQUEST_TIMEOUT, TOO_MANY_REQUESTS] = [408, 429];

export const deliver: JobHandler<Context> = async (context, { job, signal }) => {
  const { db, vault, clock, publicAddress, outgoing } = context;
  const { format, language, sealedUrl, sealedSecret } = requireWebhook(db, job.scopeKey);
  const event = job.payload as WebhookEvent;
  const link = publicAddress.isShared ? publicAddress.url + pathOf(event) : null;
  const { url, headers, body } = requestFor(format, {
    id: job.id,
    url: new URL(vault.open(sealedUrl)),
    secret: sealedSecret === null ? undefined : vault.open(sealedSecret),
    now: clock(),
    text: [messageOf(event, language), link].filter(Boolean).join('\n'),
    json: { id: job.id, ...event, url: link, createdAt: job.createdAt },
  });
  headers.set('user-agent', `Skilldesk/${VERSION}`);

  const { host } = url;
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const send = async () => {
    const response = await outgoing.fetch(url, {
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.any([signal, timeout]),
    });
    return { response, answer: (await readBodyStart(response)).slice(0, KB) };
  };
  const { response, answer } = await send().catch((error: unknown) => {
    if (timeout.aborted) {
      throw new JobError(jobCause('timeout', { host, seconds: TIMEOUT_MS / 1000 }));
    }
    const byProxy = proxyErrorIn(error);
    if (byProxy) throw new JobError(failure.of(byProxy.code, byProxy.details).toBody());
    throw new JobError(jobCause('unreachable', { host, ...because(codeOf(error)) }));
  });

  const { status, ok } = response;
  if (ok && !isRefusal(format, answer)) return { status };
  // A chat's own refusal may be its rate limit, so it is tried again.
  const isTransient =
    ok || status >= 500 || status === REQUEST_TIMEOUT || status === TOO_MANY_REQUESTS;
  const retryAfter = response.headers.get('retry-after') ?? '';
  const afterMs = /^[\d.]*$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - clock();
  throw new JobError(jobCause('refused', { host, status, answer: reasonIn(answer) }), {
    never: !isTransient,
    afterMs: afterMs > 0 ? Math.ceil(afterMs) : undefined,
  });
};
