import { z } from 'zod';
import { flagSchema, numberParameter } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes, type Access } from '#shared/platform/api/route.ts';
import { problemSchema } from '../servers/problems.ts';
import { jsonObjectSchema } from '../servers/schemas.ts';
import {
  answerSchema,
  callChangesSchema,
  callSchema,
  callSummarySchema,
  connectionSchema,
  GENERATIONS,
  inspectedToolSchema,
  logEntrySchema,
  newCallSchema,
} from './schemas.ts';

const callQuerySchema = listQuery(['started_at'], 'desc').extend({
  tool: z.string().optional(),
  saved: flagSchema.optional(),
});

const listedSchema = z.object({
  items: z.array(jsonObjectSchema),
  warnings: z.array(problemSchema),
});

export type CallQuery = z.infer<typeof callQuerySchema>;

export const SIGN_IN_CALLBACK = '/auth/v1/mcp-callback';

/** Each caller has a connection of their own to a server. A route that needs one opens it. */
function testerRoutesAt<Server extends string, Who extends Access>(server: Server, access: Who) {
  return defineRoutes({
    connect: {
      method: 'POST',
      path: `${server}/connection`,
      access,
      summary: 'Connect afresh, diagnose each step, and sync',
      query: z.object({
        generation: z
          .enum(GENERATIONS)
          .optional()
          .describe('Uses only this one, and does not sync'),
      }),
      response: connectionSchema,
    },
    connection: {
      method: 'GET',
      path: `${server}/connection`,
      access,
      summary: 'Read the state and diagnosis of your connection',
      response: connectionSchema,
    },
    disconnect: {
      method: 'DELETE',
      path: `${server}/connection`,
      access,
      summary: 'Disconnect, and end a stdio server’s processes',
      response: 'none',
    },
    answer: {
      method: 'POST',
      path: `${server}/connection/questions/:questionId`,
      access,
      summary: 'Answer an elicitation',
      body: answerSchema,
      response: 'none',
    },
    log: {
      method: 'GET',
      path: `${server}/connection/log`,
      access,
      summary: 'Read the protocol log of your connection, with secrets masked',
      query: z.object({ after: numberParameter.optional().describe('Only entries past this id') }),
      response: z.object({ entries: z.array(logEntrySchema) }),
    },
    tools: {
      method: 'GET',
      path: `${server}/tools`,
      access,
      summary: 'Read the discovered tools, each with its warnings and token cost',
      response: z.object({ tools: z.array(inspectedToolSchema) }),
    },
    resources: {
      method: 'GET',
      path: `${server}/resources`,
      access,
      summary: 'Ask the server for its resources',
      response: listedSchema,
    },
    templates: {
      method: 'GET',
      path: `${server}/resource-templates`,
      access,
      summary: 'Ask the server for its resource templates',
      response: listedSchema,
    },
    readResource: {
      method: 'POST',
      path: `${server}/resources/read`,
      access,
      summary: 'Read a resource from the server',
      body: z.strictObject({ uri: z.string().min(1) }),
      response: jsonObjectSchema,
    },
    prompts: {
      method: 'GET',
      path: `${server}/prompts`,
      access,
      summary: 'Ask the server for its prompts',
      response: listedSchema,
    },
    getPrompt: {
      method: 'POST',
      path: `${server}/prompts/get`,
      access,
      summary: 'Get a prompt from the server',
      body: z.strictObject({
        name: z.string(),
        arguments: z.record(z.string(), z.string()).default({}),
      }),
      response: jsonObjectSchema,
    },
    call: {
      method: 'POST',
      path: `${server}/calls`,
      access,
      summary: 'Call a tool. It is sent once, and never again by itself.',
      body: newCallSchema,
      response: callSchema,
      statuses: [201],
    },
    calls: {
      method: 'GET',
      path: `${server}/calls`,
      access,
      summary: 'List the calls made to a server',
      query: callQuerySchema,
      response: pageOf(callSummarySchema),
    },
    getCall: {
      method: 'GET',
      path: `${server}/calls/:callId`,
      access,
      summary: 'Read a call, with its progress or result',
      response: callSchema,
    },
    updateCall: {
      method: 'PATCH',
      path: `${server}/calls/:callId`,
      access,
      summary: 'Save a call under a name, or take its name away',
      body: callChangesSchema,
      response: callSchema,
    },
    cancelCall: {
      method: 'POST',
      path: `${server}/calls/:callId/cancel`,
      access,
      summary: 'Ask the server to stop a running call',
      response: callSchema,
    },
    removeCall: {
      method: 'DELETE',
      path: `${server}/calls/:callId`,
      access,
      summary: 'Delete a call from the history',
      response: 'none',
    },
    signIn: {
      method: 'POST',
      path: `${server}/sign-in`,
      access,
      summary: 'Begin an OAuth sign-in, which goes on in a browser',
      response: z.object({ authorizationUrl: z.string() }),
    },
    signOut: {
      method: 'DELETE',
      path: `${server}/sign-in`,
      access,
      summary: 'Forget the OAuth tokens',
      response: 'none',
    },
  });
}

export const mcpTesterRoutes = testerRoutesAt('/admin/v1/mcp-servers/:id', 'admin');
export const ownTesterRoutes = testerRoutesAt('/api/v1/library/mcp-servers/:id', 'account');

export const mcpCallbackRoutes = defineRoutes({
  finish: {
    method: 'GET',
    path: SIGN_IN_CALLBACK,
    access: 'public',
    summary:
      'Where an OAuth provider sends the browser back. It leads on to a page with the outcome.',
    query: z.object({
      state: z.string(),
      code: z.string().optional(),
      iss: z.string().optional(),
      error: z.string().optional(),
    }),
    response: 'none',
    statuses: [303],
  },
});
