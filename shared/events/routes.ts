import { defineRoutes } from '../api/route.ts';
import type { Delta } from '../playground/turn-schemas.ts';

/** An event names what changed, and a client reads again what it shows. */
export const TOPICS = [
  'submissions',
  'findings',
  'skills',
  'drafts',
  'installs',
  'mcp',
  'tester',
  'prompts',
  'image-styles',
  'own-library',
  'models',
  'usage',
  'conversations',
  'personas',
  'keys',
  'accounts',
  'settings',
  'sharing',
  'webhooks',
  'jobs',
  'audit',
] as const;

export type Topic = (typeof TOPICS)[number];

export interface Announcement {
  topics: Topic[];
  delta?: Delta;
}

/** The rest are for admins, or are told only to the account that they concern. */
export const MEMBER_TOPICS: Topic[] = [
  'skills',
  'mcp',
  'tester',
  'prompts',
  'image-styles',
  'own-library',
  'models',
  'accounts',
  'sharing',
];

export const eventRoutes = defineRoutes({
  stream: {
    method: 'GET',
    path: '/api/v1/events',
    access: 'account',
    summary:
      'Follow changes as server-sent events, each with the data {"topics": […]}. While a reply of yours is written, some have a "delta" too.',
    response: 'events',
  },
});
