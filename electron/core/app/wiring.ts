import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { watchTables } from '#core/platform/database/topics.ts';
import { attachListeners } from '#core/platform/hooks.ts';
import { notifyWebhooks } from '#core/platform/webhooks/notify.ts';
import {
  itemDecided,
  pushArrived,
  skillPublished,
  sourceNeedsAttention,
} from '#core/registry/hooks.ts';
import { guardBackupJobs } from './backups/schedule.ts';
import { DOMAINS } from './domains.ts';

/** Webhooks come before the registry, so neither knows the other, and they are joined here. */
const WEBHOOK_EVENTS = [
  pushArrived.on((tx, { data, now }) =>
    notifyWebhooks(tx, data.submissionId, { type: 'push', data }, now),
  ),
  itemDecided.on((tx, { data, now }) =>
    notifyWebhooks(tx, data.itemId, { type: 'verdict', data }, now),
  ),
  skillPublished.on((tx, { data, entryId, now }) =>
    notifyWebhooks(tx, entryId, { type: 'publish', data }, now),
  ),
  sourceNeedsAttention.on((tx, { data, now }) =>
    notifyWebhooks(tx, shortId('evt'), { type: 'source', data }, now),
  ),
];

export const LISTENERS = [
  ...WEBHOOK_EVENTS,
  guardBackupJobs,
  ...DOMAINS.flatMap(({ listeners }) => listeners),
];

/** Readies a connection for changes. The main thread and each worker do this for their own. */
export function wire(db: Database, onCommit: Parameters<typeof watchTables>[2]): void {
  attachListeners(db, LISTENERS);
  watchTables(
    db,
    DOMAINS.flatMap(({ tables }) => tables),
    onCommit,
  );
}
