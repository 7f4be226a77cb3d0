import { z } from 'zod';
import { nameSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import { PLAYGROUND_LIMITS } from '../playground/limits.ts';

const PERSONAS = '/api/v1/personas';

const personaFieldsSchema = z.strictObject({
  name: nameSchema,
  prompt: z.string().max(PLAYGROUND_LIMITS.textLength).regex(/\S/, FIELD_PROBLEMS.prompt_blank),
});

const personaSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  latestVersion: z.int(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});

const personaSchema = personaSummarySchema.extend({ version: z.int(), prompt: z.string() });

export const byNameQuerySchema = listQuery(['name', 'updated_at'], 'asc');

export type PersonaFields = z.infer<typeof personaFieldsSchema>;
export type Persona = z.infer<typeof personaSchema>;
export type ByNameQuery = z.infer<typeof byNameQuerySchema>;

export const personaRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: PERSONAS,
    access: 'account',
    summary: 'List your personas',
    query: byNameQuerySchema,
    response: pageOf(personaSummarySchema),
  },
  create: {
    method: 'POST',
    path: PERSONAS,
    access: 'account',
    summary: 'Add a persona: a system prompt with versions',
    body: personaFieldsSchema,
    bodyBytes: ENTRY_LIMITS.bodyBytes,
    response: personaSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: `${PERSONAS}/:id`,
    access: 'account',
    summary: 'Read a version of a persona, the latest by default',
    query: z.object({ version: z.coerce.number<number>().int().min(1).optional() }),
    response: personaSchema,
  },
  update: {
    method: 'PATCH',
    path: `${PERSONAS}/:id`,
    access: 'account',
    summary: 'Rename a persona, or give it a new version',
    body: personaFieldsSchema.partial(),
    bodyBytes: ENTRY_LIMITS.bodyBytes,
    response: personaSchema,
  },
  remove: {
    method: 'DELETE',
    path: `${PERSONAS}/:id`,
    access: 'account',
    summary: 'Delete a persona. Conversations that use it keep it.',
    response: 'none',
  },
});
