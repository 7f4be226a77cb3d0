import { z } from 'zod';
import { nameSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { PLAYGROUND_LIMITS } from '../playground/limits.ts';
import { byNameQuerySchema } from './routes.ts';

const CARDS = '/api/v1/user-cards';

const cardFieldsSchema = z.strictObject({
  name: nameSchema,
  description: z.string().max(PLAYGROUND_LIMITS.cardLength),
});

const cardSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});

export type CardFields = z.infer<typeof cardFieldsSchema>;

export const cardRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: CARDS,
    access: 'account',
    summary: 'List your user cards',
    query: byNameQuerySchema,
    response: pageOf(cardSchema),
  },
  create: {
    method: 'POST',
    path: CARDS,
    access: 'account',
    summary: 'Add a user card, which tells a model who is asking',
    body: cardFieldsSchema,
    response: cardSchema,
    statuses: [201],
  },
  update: {
    method: 'PATCH',
    path: `${CARDS}/:id`,
    access: 'account',
    summary: 'Change a user card. Conversations keep their copies.',
    body: cardFieldsSchema.partial(),
    response: cardSchema,
  },
  remove: {
    method: 'DELETE',
    path: `${CARDS}/:id`,
    access: 'account',
    summary: 'Delete a user card',
    response: 'none',
  },
});
