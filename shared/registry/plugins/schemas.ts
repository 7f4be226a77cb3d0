import { z } from 'zod';
import { PLUGIN_FORMATS } from './formats.ts';
import { PART_TYPES } from './part-types.ts';

/** A part as a card shows it. Credentials in it are masked. */
export const partSchema = z.object({
  type: z.enum(PART_TYPES),
  name: z.string(),
  description: z.string().optional(),
  path: z.string().describe('The file that defines it'),
  line: z.int().optional(),
  event: z.string().optional().describe('When a hook runs'),
  matcher: z.string().optional(),
  command: z.string().optional().describe('Exactly what a hook or a server runs'),
  url: z.string().optional(),
  prompt: z.string().optional().describe('What a hook asks a model'),
  variables: z.array(z.string()).optional().describe('The names of its environment and headers'),
  globs: z.array(z.string()).optional().describe('The files that a rule is for'),
  formats: z.array(z.enum(PLUGIN_FORMATS)).describe('The manifests that load it'),
  digest: z.string().describe('Changes with the part, and with the files that its command names'),
});

export type CardPart = z.infer<typeof partSchema>;
