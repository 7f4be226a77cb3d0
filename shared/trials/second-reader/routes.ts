import { defineRoutes } from '#shared/platform/api/route.ts';
import {
  itemReadingSchema,
  newReaderSchema,
  readerStateSchema,
  readingRequestSchema,
  readingTargetSchema,
} from './schemas.ts';

export const secondReaderRoutes = defineRoutes({
  state: {
    method: 'GET',
    path: '/admin/v1/second-reader',
    access: 'admin',
    summary: 'Say whether a model reads items for review, and where their files are sent',
    response: readerStateSchema,
  },
  turnOn: {
    method: 'PUT',
    path: '/admin/v1/second-reader',
    access: 'admin',
    summary: 'Let a model read items for review. Their files are sent to its provider.',
    body: newReaderSchema,
    response: readerStateSchema,
  },
  turnOff: {
    method: 'DELETE',
    path: '/admin/v1/second-reader',
    access: 'admin',
    summary: 'Turn the second reader off, and stop the readings that are under way',
    response: 'none',
  },
  get: {
    method: 'GET',
    path: '/admin/v1/skill-submissions/:itemId/reading',
    access: 'admin',
    summary: 'Read what a model said of an item',
    query: readingTargetSchema,
    response: itemReadingSchema,
  },
  read: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/reading',
    access: 'admin',
    summary: 'Have the model read what it has not yet read of a pending item, as a job',
    body: readingRequestSchema,
    response: itemReadingSchema,
    statuses: [202],
  },
});
