import { randomBytes } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { MASK } from '#shared/platform/api/mask.ts';
import { failure } from '#shared/platform/errors.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import {
  formatFor,
  WEBHOOK_EVENTS,
  type NewWebhook,
  type Webhook,
  type WebhookChanges,
  type WebhookQuery,
} from '#shared/platform/webhooks/routes.ts';
import { changedFields } from '../audit/changes.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit } from '../commit.ts';
import type { Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { pageOfRows } from '../database/paging.ts';
import { cancelJobs, getJob, listJobs } from '../jobs/service.ts';
import { jobs } from '../jobs/tables.ts';
import { SECRET_PREFIX } from './formats.ts';
import { enqueueDelivery } from './notify.ts';
import { webhooks, type WebhookRow } from './tables.ts';

export const webhookOperations = { list, create, update, remove, test };

const SORT_COLUMNS = { created_at: webhooks.createdAt, name: sql`${webhooks.name} collate nocase` };

export function requireWebhook(db: Database, id: string): WebhookRow {
  const webhook = db.select().from(webhooks).where(eq(webhooks.id, id)).get();
  if (!webhook) throw failure('webhook_not_found');
  return webhook;
}

function list(context: Context, query: WebhookQuery) {
  return pageOfRows(context.db, webhooks, { by: SORT_COLUMNS[query.sort_by], query }, (row) =>
    describe(context, row),
  );
}

function create(context: Context, actor: Acting, { url, secret = '', ...fields }: NewWebhook) {
  return commit(context, (tx, now) => {
    const { format = formatFor(url), events = [...WEBHOOK_EVENTS] } = fields;
    const { generatedSecret, sealedSecret } = sealSecret(context, format, secret);
    const row = tx
      .insert(webhooks)
      .values({
        ...fields,
        ...sealUrl(context, url),
        sealedSecret,
        format,
        events,
        id: shortId('wh'),
        createdAt: now,
      })
      .returning()
      .get();
    recordAudit(tx, actor, now, 'webhook.create', row, { address: row.origin, format });
    return { ...describe(context, row), generatedSecret };
  });
}

function update(context: Context, actor: Acting, id: string, wanted: WebhookChanges) {
  return commit(context, (tx, now) => {
    const row = requireWebhook(tx, id);
    const shown = describe(context, row);
    const { url, secret, ...fields } = changedFields(shown, wanted) ?? {};
    const { format = row.format } = fields;
    if (url !== undefined && secret === undefined && row.sealedSecret !== null) {
      throw failure('secret_needed');
    }

    const keepsSecret = secret === undefined && (row.sealedSecret !== null || format !== 'json');
    const { generatedSecret, sealedSecret } = keepsSecret
      ? { ...row, generatedSecret: undefined }
      : sealSecret(context, format, secret ?? '');
    const address = url === undefined ? undefined : sealUrl(context, url);
    tx.update(webhooks)
      .set({ ...fields, ...address, sealedSecret })
      .where(eq(webhooks.id, id))
      .run();
    if (fields.enabled === false) cancelJobs(tx, eq(jobs.scopeKey, id), now);

    const details = { ...fields, address: address?.origin, secret: keepsSecret ? undefined : MASK };
    if (Object.values(details).some((value) => value !== undefined)) {
      recordAudit(tx, actor, now, 'webhook.update', row, details);
    }
    return { ...describe(context, requireWebhook(tx, id)), generatedSecret };
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    const webhook = requireWebhook(tx, id);
    tx.delete(webhooks).where(eq(webhooks.id, id)).run();
    cancelJobs(tx, eq(jobs.scopeKey, id), now);
    recordAudit(tx, actor, now, 'webhook.delete', webhook, { address: webhook.origin });
  });
}

function test(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    const event = { type: 'test', data: { actor: actorOf(actor) } } as const;
    return getJob(
      context,
      enqueueDelivery(tx, requireWebhook(tx, id), shortId('test'), event, now) ?? '',
    );
  });
}

function sealUrl({ vault }: Context, url: string) {
  if (url.includes(MASK)) {
    throw invalidField('url', 'address_masked');
  }
  return { origin: new URL(url).origin, sealedUrl: vault.seal(url) };
}

/** A chat issues its own secret or has none. A `json` webhook is always signed. */
function sealSecret({ vault }: Context, format: Webhook['format'], given: string) {
  if (given === MASK) throw failure('secret_needed');
  const generatedSecret =
    !given && format === 'json' ? SECRET_PREFIX + randomBytes(24).toString('base64') : undefined;
  const secret = generatedSecret ?? given;
  return { generatedSecret, sealedSecret: secret ? vault.seal(secret) : null };
}

function describe(context: Context, row: WebhookRow): Webhook {
  const newest = {
    scopeKey: row.id,
    limit: 1,
    offset: 0,
    sort_by: 'created_at',
    sort_order: 'desc',
  } as const;
  const masks = { url: `${row.origin}/${MASK}`, secret: row.sealedSecret === null ? '' : MASK };
  return { ...row, ...masks, lastDelivery: listJobs(context, newest).data[0] ?? null };
}
