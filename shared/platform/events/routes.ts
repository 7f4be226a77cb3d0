import { defineRoutes } from '../api/route.ts';
import type { Topic } from '../contract-types.ts';

export interface Announcement {
  topics: Topic[];
  /** A piece of a reply that is being written. */
  delta?: object;
}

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
