import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { skillNameSchema } from '#shared/platform/api/skill-name.ts';
import { AGENT_IDS, agentSchema } from '../installer/agents.ts';
import { keptSchema } from '../installer/kept.ts';
import { installedPluginSchema, pluginPreviewSchema } from './schemas.ts';

const goalSchema = z.strictObject({
  name: skillNameSchema,
  scope: z.string().default('').describe('A project’s folder, or empty for the user’s own'),
  agents: z.array(agentSchema).max(AGENT_IDS.length).describe('With none, the plugin is removed'),
});
const changeSchema = goalSchema.extend({
  seen: z
    .string()
    .optional()
    .describe('The preview’s fingerprint. Needed if that shows a program or a conflict.'),
});

export type PluginChange = z.infer<typeof changeSchema>;

/** These routes read and write the host's folders, so they are the owner's alone. */
export const computerPluginRoutes = defineRoutes({
  plugins: {
    method: 'GET',
    path: '/admin/v1/computer/plugins',
    access: 'owner',
    summary:
      'Read the plugins on this computer with their parts, and those that could be installed',
    response: z.object({
      installed: z.array(installedPluginSchema),
      published: z.array(z.object({ name: z.string(), version: z.int(), description: z.string() })),
    }),
  },
  previewPlugin: {
    method: 'POST',
    path: '/admin/v1/computer/plugins/preview',
    access: 'owner',
    summary: 'Say what installing or removing a plugin would write, run and leave out',
    body: goalSchema,
    response: pluginPreviewSchema,
  },
  changePlugin: {
    method: 'POST',
    path: '/admin/v1/computer/plugins',
    access: 'owner',
    summary: 'Install a plugin’s published version for exactly these agents, or remove it',
    body: changeSchema,
    response: z.object({ kept: z.array(keptSchema).describe('What was yours, and was kept') }),
  },
});
