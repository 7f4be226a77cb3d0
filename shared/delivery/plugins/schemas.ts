import { z } from 'zod';
import { agentSchema } from '../installer/agents.ts';
import { INSTALL_NOTES, type NoteCode } from './notes.ts';
import { PART_KINDS } from './places.ts';

const partKindSchema = z.enum([...PART_KINDS, 'files']);

const noteSchema = z.object({
  code: z.enum(Object.keys(INSTALL_NOTES) as NoteCode[]),
  agent: agentSchema.nullable(),
  parts: z.array(z.object({ kind: partKindSchema.nullable(), name: z.string() })),
});

/** Something that an agent will run or connect to by itself, and that the user must agree to. */
const programSchema = z.object({
  kind: z
    .enum([...PART_KINDS, 'changed'])
    .describe('`changed` lists files that the others may run'),
  name: z.string().describe('A hook’s event and matcher, or a server’s name'),
  runs: z.string().describe('The command or the address, as the plugin gives it'),
});

const partStateSchema = z.object({
  kind: partKindSchema,
  place: z.string().describe('Its path, and for a part of a shared file also its name there'),
  state: z.enum(['installed', 'edited', 'missing']),
});

export const installedPluginSchema = z.object({
  name: z.string(),
  scope: z.string().describe('A project’s folder, or empty for the user’s own'),
  label: z.string(),
  version: z.int(),
  agents: z.array(agentSchema),
  followsLock: z.boolean().describe('The command line installed it'),
  servedVersion: z.int().nullable(),
  isOutdated: z.boolean(),
  recallReason: z.string().nullable(),
  parts: z.array(partStateSchema),
});

export const pluginPreviewSchema = z.object({
  version: z.int().nullable().describe('Null for a removal'),
  changes: z.array(
    z.object({
      kind: partKindSchema,
      place: z.string(),
      change: z.enum(['add', 'update', 'remove']),
      conflict: z.enum(['edited', 'not-ours']).nullable(),
    }),
  ),
  programs: z.array(programSchema),
  notes: z.array(noteSchema),
  fingerprint: z.string().describe('Of all this, to send back as "seen"'),
});

export type InstallNote = z.infer<typeof noteSchema>;
export type Program = z.infer<typeof programSchema>;
export type PartState = z.infer<typeof partStateSchema>;
export type InstalledPlugin = z.infer<typeof installedPluginSchema>;
export type PluginPreview = z.infer<typeof pluginPreviewSchema>;
