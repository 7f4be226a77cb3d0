import { z } from 'zod';
import { exportedSchema, exportQuerySchema } from '#shared/mcp/config/schemas.ts';
import { mcpRoutes } from '#shared/mcp/servers/routes.ts';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { ENTRY_LIMITS, SKILL_LIMITS } from '#shared/platform/limits.ts';
import {
  leftBehindSchema,
  ownQuerySchema,
  promptSchemas,
  serverSchemas,
  skillSchemas,
  sourceUpdateSchema,
  takeUpdateSchema,
} from './schemas.ts';

const access = 'account';
const { bodyBytes } = ENTRY_LIMITS;

/** The routes that each kind of item has. A list holds `listed`, which may leave out a long text. */
function itemRoutes<
  Segment extends string,
  Created extends z.ZodType,
  Changes extends z.ZodType,
  Item extends z.ZodType,
  Listed extends z.ZodType,
>(
  segment: Segment,
  noun: string,
  schemas: { name: z.ZodType<string, string>; created: Created; changes: Changes; item: Item },
  listed: Listed,
) {
  const all = `/api/v1/library/${segment}` as const;
  const { name, created, changes, item } = schemas;
  return defineRoutes({
    list: {
      method: 'GET',
      path: all,
      access,
      summary: `List the ${noun}s of your own library and your workspaces’`,
      query: ownQuerySchema,
      response: pageOf(listed),
    },
    create: {
      method: 'POST',
      path: all,
      access,
      summary: `Add a ${noun}`,
      body: created,
      bodyBytes,
      response: item,
      statuses: [201],
    },
    copy: {
      method: 'POST',
      path: `${all}/copy`,
      access,
      summary: `Copy a ${noun} from the catalog, once for each library`,
      body: z.strictObject({
        sourceId: z.string(),
        workspaceId: z.string().optional(),
        name: name.optional().describe('If not the catalog’s'),
      }),
      response: z.object({ item, leftBehind: leftBehindSchema }),
      statuses: [201],
    },
    get: { method: 'GET', path: `${all}/:id`, access, summary: `Read a ${noun}`, response: item },
    update: {
      method: 'PATCH',
      path: `${all}/:id`,
      access,
      summary: `Change a ${noun}, or move it to another library`,
      body: changes,
      bodyBytes,
      response: item,
    },
    remove: {
      method: 'DELETE',
      path: `${all}/:id`,
      access,
      summary: `Delete a ${noun}`,
      response: 'none',
    },
    sourceUpdate: {
      method: 'GET',
      path: `${all}/:id/source-update`,
      access,
      summary: 'See what updating a copy from the catalog would change',
      response: sourceUpdateSchema,
    },
    takeUpdate: {
      method: 'POST',
      path: `${all}/:id/source-update`,
      access,
      summary: 'Update a copy as was shown, or skip that update',
      body: takeUpdateSchema,
      bodyBytes,
      response: item,
    },
  });
}

const { item: skill } = skillSchemas;
const { item: prompt } = promptSchemas;
const { item: server } = serverSchemas;
const PROPOSAL = '/api/v1/library/skills/:id/proposal';
const SERVERS = '/api/v1/library/mcp-servers';

export const ownSkillRoutes = defineRoutes({
  ...itemRoutes('skills', 'private skill', skillSchemas, skill.omit({ instructions: true })),
  propose: {
    method: 'POST',
    path: PROPOSAL,
    access,
    summary: 'Submit it for review, as a push would',
    body: z.strictObject({ message: z.string().trim().max(SKILL_LIMITS.noteLength).default('') }),
    response: skill,
    statuses: [201],
  },
  withdraw: {
    method: 'DELETE',
    path: PROPOSAL,
    access,
    summary: 'Withdraw your pending proposal',
    response: skill,
  },
});

export const ownPromptRoutes = itemRoutes(
  'prompts',
  'prompt',
  promptSchemas,
  prompt.omit({ content: true }),
);

export const ownServerRoutes = defineRoutes({
  ...itemRoutes('mcp-servers', 'server', serverSchemas, server),
  sync: { ...mcpRoutes.sync, path: `${SERVERS}/:id/sync`, access, response: server },
  review: { ...mcpRoutes.review, path: `${SERVERS}/:id/review`, access },
  accept: { ...mcpRoutes.accept, path: `${SERVERS}/:id/accept`, access, response: server },
  export: {
    method: 'GET',
    path: `${SERVERS}/export`,
    access,
    summary: 'Write servers as a client’s configuration, with variables in place of secrets',
    query: exportQuerySchema,
    response: exportedSchema,
  },
});
