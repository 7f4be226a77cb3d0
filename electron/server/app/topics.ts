import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '#core/app/open-data-folder.ts';
import type { AccountCaller } from '#server/identity/access.ts';
import { TOPICS } from '#shared/app/contract.ts';
import type { Topic } from '#shared/platform/contract-types.ts';
import { CHANGED_TOPICS_HEADER } from '#shared/platform/events/header.ts';

/** Filters announced topics down to those that this account may be told of. */
export function topicsVisibleTo(
  { id, account }: AccountCaller,
  topics: Topic[],
  { proposals }: Pick<Services, 'proposals'>,
): Topic[] {
  if (account.role === 'admin') return topics;
  const audible = topics.filter((topic) => TOPICS[topic] === 'members');
  const mayBeVerdict = topics.includes('submissions') && proposals.follows(id);
  return mayBeVerdict ? [...audible, 'own-library'] : audible;
}

/**
 * Names, in the answer to an account's change, the topics that changed while it was made. The page
 * that made it can then read them again before it goes on, without waiting for the event stream.
 */
export function reportChangedTopics(app: FastifyInstance, services: Services): void {
  const { events } = services;
  const changedDuring = new WeakMap<FastifyRequest, () => Topic[]>();

  app.addHook('onRequest', (request, reply, done) => {
    const { caller, method } = request;
    if (caller?.kind !== 'account' || method === 'GET') {
      done();
      return;
    }
    const [general, own] = [new Set<Topic>(), new Set<Topic>()];
    const subscriptions = [
      events.subscribe((topics) => topics.forEach((topic) => general.add(topic))),
      events.personal.subscribe(({ accountId, topics }) => {
        if (accountId === caller.id) topics.forEach((topic) => own.add(topic));
      }),
    ];
    reply.raw.once('close', () => subscriptions.forEach((unsubscribe) => unsubscribe()));
    changedDuring.set(request, () => [...topicsVisibleTo(caller, [...general], services), ...own]);
    done();
  });

  app.addHook('onSend', (request, reply, _payload, done) => {
    const topics = changedDuring.get(request)?.();
    if (topics?.length) reply.header(CHANGED_TOPICS_HEADER, topics.join());
    done();
  });
}
