import { defineRoutes } from '../api/route.ts';

/** An event names what changed and carries no data: a client reads again what it shows. */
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
  'keys',
  'accounts',
  'settings',
  'sharing',
  'webhooks',
  'jobs',
  'audit',
] as const;

export type Topic = (typeof TOPICS)[number];

/** The rest are for admins. */
export const MEMBER_TOPICS: Topic[] = [
  'skills',
  'mcp',
  'tester',
  'prompts',
  'image-styles',
  'own-library',
  'accounts',
  'sharing',
];

export const eventRoutes = defineRoutes({
  stream: {
    method: 'GET',
    path: '/api/v1/events',
    access: 'account',
    summary: 'Follow changes as server-sent events, each with the data {"topics": […]}',
    response: 'events',
  },
});
