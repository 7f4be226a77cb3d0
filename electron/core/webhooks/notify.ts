import { eq } from 'drizzle-orm';
import type { Actor } from '#shared/audit/routes.ts';
import type { FindingCounts } from '#shared/findings/finding.ts';
import type { Meta } from '#shared/submissions/schemas.ts';
import { namesOf } from '../audit/record.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { enqueue } from '../jobs/queue.ts';
import { webhooks, type WebhookRow } from './tables.ts';

/** What happened, as a `json` webhook is told it. Receivers depend on these fields. */
export type WebhookEvent =
  | {
      type: 'push';
      data: {
        submissionId: string;
        submitter: Actor;
        message: string;
        meta: Meta;
        items: { id: string; name: string; findingCounts: FindingCounts }[];
      };
    }
  | {
      type: 'verdict';
      data: {
        submissionId: string;
        itemId: string;
        name: string;
        submitter: Actor;
        reviewer: Actor;
        status: 'approved' | 'rejected';
        reviewNote?: string;
        result?: { skillId: string; skill: string; version: number; published: boolean };
      };
    }
  | {
      type: 'publish';
      data: {
        skillId: string;
        name: string;
        version: number;
        previousVersion: number | null;
        actor: Actor;
      };
    }
  | { type: 'test'; data: { actor: Actor } };

/** With the usual backoff, these span about five hours. */
const ATTEMPTS = 8;

const enabledWebhooks = oncePerConnection((db) =>
  db.select().from(webhooks).where(eq(webhooks.enabled, true)).prepare(),
);

/** Call it inside the transaction that makes the change. `eventId` is the same whenever the event is. */
export function notifyWebhooks(
  db: Database,
  eventId: string,
  event: WebhookEvent,
  now: number,
): void {
  for (const webhook of enabledWebhooks(db).all()) {
    if (webhook.events.some((type) => type === event.type)) {
      enqueueDelivery(db, webhook, eventId, event, now);
    }
  }
}

export function enqueueDelivery(
  db: Database,
  webhook: WebhookRow,
  eventId: string,
  event: WebhookEvent,
  now: number,
) {
  const about =
    event.type === 'test' ? '' : namesOf(event.type === 'push' ? event.data.items : [event.data]);
  return enqueue(
    db,
    {
      jobType: 'webhook.deliver',
      scopeType: 'webhook',
      scopeKey: webhook.id,
      dedupeKey: `${webhook.id}:${event.type}:${eventId}`,
      subject: `${webhook.name} ← ${event.type} ${about}`.trim(),
      payload: event,
      maxAttempts: event.type === 'test' ? 1 : ATTEMPTS,
    },
    now,
  );
}
