import type { names } from '#shared/platform/contract.ts';
import { auditEntries } from './audit/tables.ts';
import type { Context } from './context.ts';
import { own, type Domain, type ServicesOf } from './domain-types.ts';
import type { Events } from './events/events.ts';
import { blobContents, blobs, manifestEntries, manifests } from './files/tables.ts';
import { runHousekeeping, scheduleHousekeeping } from './jobs/housekeeping.ts';
import { jobOperations } from './jobs/service.ts';
import { jobs, scopes } from './jobs/tables.ts';
import { settingsOperations } from './settings/service.ts';
import { settings } from './settings/tables.ts';
import { carryDeliveries } from './webhooks/carry-over.ts';
import { deliver } from './webhooks/deliver.ts';
import { webhookOperations } from './webhooks/service.ts';
import { webhooks } from './webhooks/tables.ts';

export const platform = {
  services: {
    jobs: jobOperations,
    settings: settingsOperations,
    webhooks: webhookOperations,
  },
  tables: [
    own(auditEntries, { topic: 'audit' }),
    own(blobs, { topic: null }),
    own(blobContents, { topic: null }),
    own(manifests, { topic: null }),
    own(manifestEntries, { topic: null }),
    own(jobs, { topic: 'jobs' }),
    own(scopes, { topic: null }),
    own(settings, { topic: 'settings' }),
    own(webhooks, {
      topic: 'webhooks',
      secrets: { kind: 'webhook', id: webhooks.id, name: webhooks.name },
    }),
  ],
  jobs: { 'files.sweep': runHousekeeping, 'webhook.deliver': deliver },
  listeners: [],
  start: [scheduleHousekeeping],
  exports: [],
  carryOver: [carryDeliveries],
  belongings: null,
} satisfies Domain<Context, typeof names>;

/** What request handlers call. */
export type Services = { events: Events } & ServicesOf<typeof platform.services>;
