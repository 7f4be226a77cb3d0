import type { Names } from './contract-types.ts';
import { ERRORS } from './errors.ts';
import { eventRoutes } from './events/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { webhookRoutes } from './webhooks/routes.ts';

/** This domain’s routes, by feature. */
export const routes = {
  webhooks: webhookRoutes,
  settings: settingsRoutes,
  events: eventRoutes,
};

export const names = {
  errors: ERRORS,
  auditActions: {
    'settings.update': ['Changed settings', '修改设置'],
    'webhook.create': ['Added a webhook', '添加 Webhook'],
    'webhook.update': ['Changed a webhook', '修改 Webhook'],
    'webhook.delete': ['Deleted a webhook', '删除 Webhook'],
    'job.retry': ['Retried a job', '重试作业'],
    'job.cancel': ['Cancelled a job', '取消作业'],
  },
  jobTypes: ['webhook.deliver', 'files.sweep'],
  topics: { settings: 'members', webhooks: 'admins', jobs: 'admins', audit: 'admins' },
} as const satisfies Names;

declare module './contract-types.ts' {
  interface NamesByDomain {
    platform: typeof names;
  }
}
