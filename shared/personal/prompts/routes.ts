import { z } from 'zod';
import { nameSchema } from '#shared/platform/api/fields.ts';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import {
  descriptionSchema,
  entryQuerySchema,
  expectedRevisionSchema,
  iconSchema,
  offeredQuerySchema,
  placeSchema,
  revisedShape,
  textSchema,
} from '#shared/registry/catalog/entries.ts';

const offeredPromptSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  icon: z.string(),
});

const promptSchema = offeredPromptSchema.extend({
  content: z.string(),
  enabled: z.boolean(),
  sortOrder: z.int(),
  ...revisedShape,
});

const editableSchema = z
  .strictObject({
    name: nameSchema,
    description: descriptionSchema,
    icon: iconSchema,
    content: textSchema.describe('With {{variables}} to fill in'),
    enabled: z.boolean(),
  })
  .partial();

const newPromptSchema = editableSchema.required({ name: true, content: true });
const promptChangesSchema = editableSchema.extend({ expectedRevision: expectedRevisionSchema });

const { bodyBytes } = ENTRY_LIMITS;

export const promptRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/prompts',
    access: 'admin',
    summary: 'List prompts',
    query: entryQuerySchema,
    response: pageOf(promptSchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/prompts',
    access: 'admin',
    summary: 'Add a prompt at the end of the catalog',
    body: newPromptSchema,
    bodyBytes,
    response: promptSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: '/admin/v1/prompts/:id',
    access: 'admin',
    summary: 'Read a prompt',
    response: promptSchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/prompts/:id',
    access: 'admin',
    summary: 'Change a prompt',
    body: promptChangesSchema,
    bodyBytes,
    response: promptSchema,
  },
  move: {
    method: 'POST',
    path: '/admin/v1/prompts/:id/move',
    access: 'admin',
    summary: 'Put a prompt just before or after another',
    body: placeSchema,
    response: promptSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/prompts/:id',
    access: 'admin',
    summary: 'Delete a prompt. Members keep their copies.',
    response: 'none',
  },
  listOffered: {
    method: 'GET',
    path: '/api/v1/prompts',
    access: 'account',
    summary: 'List the enabled prompts. Their content comes only with a copy.',
    query: offeredQuerySchema,
    response: pageOf(offeredPromptSchema),
  },
  getOffered: {
    method: 'GET',
    path: '/api/v1/prompts/:id',
    access: 'account',
    summary: 'Read the name, description and icon of an enabled prompt',
    response: offeredPromptSchema,
  },
});
