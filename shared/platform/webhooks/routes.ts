import { z } from 'zod';
import { nameSchema, timeSchema, webAddressSchema } from '../api/fields.ts';
import { listQuery, pageOf } from '../api/list.ts';
import { defineRoutes } from '../api/route.ts';
import { LANGUAGES } from '../desktop-bridge.ts';
import { jobSchema } from '../jobs/routes.ts';

export const WEBHOOK_FORMATS = ['json', 'slack', 'feishu', 'dingtalk'] as const;
export const WEBHOOK_EVENTS = ['push', 'verdict', 'publish', 'source'] as const;

const editableSchema = z.strictObject({
  name: nameSchema,
  url: webAddressSchema.describe('Answers mask its path, which is often the secret'),
  secret: z.string().trim().max(500).describe('What messages are signed with. Answers mask it.'),
  format: z.enum(WEBHOOK_FORMATS),
  events: z.array(z.enum(WEBHOOK_EVENTS)).min(1).max(WEBHOOK_EVENTS.length),
  language: z.enum(LANGUAGES),
  enabled: z.boolean(),
});

const newWebhookSchema = editableSchema.partial().required({ name: true, url: true });

const webhookSchema = z.object({
  id: z.string(),
  ...editableSchema.shape,
  lastDelivery: jobSchema.nullable(),
  createdAt: timeSchema,
});

const savedSchema = webhookSchema.extend({
  generatedSecret: z
    .string()
    .optional()
    .describe('Made for a `json` webhook that has none, and shown only now'),
});

const webhookQuerySchema = listQuery(['created_at', 'name'], 'asc');

export type Webhook = z.infer<typeof webhookSchema>;
export type NewWebhook = z.infer<typeof newWebhookSchema>;
export type WebhookChanges = Partial<NewWebhook>;
export type WebhookQuery = z.infer<typeof webhookQuerySchema>;

/** Guesses the format that an address most likely wants. */
export function formatFor(url: string): Webhook['format'] {
  if (url.startsWith('https://hooks.slack.com/')) return 'slack';
  if (/^https:\/\/open\.(?:feishu\.cn|larksuite\.com)\//.test(url)) return 'feishu';
  return url.startsWith('https://oapi.dingtalk.com/') ? 'dingtalk' : 'json';
}

export const webhookRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/webhooks',
    access: 'admin',
    summary: 'List webhooks',
    query: webhookQuerySchema,
    response: pageOf(webhookSchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/webhooks',
    access: 'admin',
    summary: 'Add a webhook',
    body: newWebhookSchema,
    response: savedSchema,
    statuses: [201],
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/webhooks/:id',
    access: 'admin',
    summary: 'Change a webhook. A mask sent back keeps what it stands for.',
    body: editableSchema.partial(),
    response: savedSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/webhooks/:id',
    access: 'admin',
    summary: 'Delete a webhook, and cancel its deliveries',
    response: 'none',
  },
  test: {
    method: 'POST',
    path: '/admin/v1/webhooks/:id/test',
    access: 'admin',
    summary: 'Send a test message, with one attempt',
    response: jobSchema,
    statuses: [202],
  },
});
