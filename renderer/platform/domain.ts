import type { names, routes } from '#shared/platform/contract.ts';
import type { Domain } from './domain-types.ts';
import { CHINESE_ERRORS } from './errors.zh.ts';

export const platform: Domain<typeof names, keyof typeof routes> = {
  places: [],
  views: [],
  settings: [
    {
      name: 'webhooks',
      label: ['Webhooks', 'Webhook'],
      order: 70,
      load: () => import('./webhooks/WebhookSettings.vue'),
    },
    {
      name: 'jobs',
      label: ['Jobs', '作业'],
      order: 80,
      load: () => import('./jobs/JobSettings.vue'),
    },
  ],
  queries: {
    settings: [],
    webhooks: [],
    jobs: ['settings', 'audit'],
    audit: [],
  },
  extensions: [],
  errors: CHINESE_ERRORS,
  jobTypes: {
    'webhook.deliver': ['Send a webhook', '发送 Webhook'],
    'files.sweep': ['Free unused files', '清理未使用的文件'],
  },
  routeGroups: {
    webhooks: ['Webhooks', 'Webhook'],
    settings: ['Settings', '设置'],
    events: ['Events', '事件'],
  },
};
