import { z } from 'zod';

/** In the order in which a card lists them. */
export const CAPABILITY_KINDS = [
  'remote-instructions',
  'network',
  'credentials',
  'dynamic',
  'install',
  'write',
  'delete',
  'process',
  'environment',
] as const;

/** One thing that a skill does, at one place. It describes behaviour, and says nothing of intent. */
export const capabilitySchema = z.object({
  kind: z.enum(CAPABILITY_KINDS),
  target: z
    .string()
    .optional()
    .describe(
      'The host, program, variable, credential store, path or package. Absent if it cannot be worked out.',
    ),
  path: z.string(),
  line: z.int(),
  sends: z.boolean().optional().describe('For `network`: the request carries data or a file'),
  pinned: z
    .boolean()
    .optional()
    .describe('For `install` and `remote-instructions`: it names one exact version or commit'),
  needed: z
    .boolean()
    .optional()
    .describe('For `install`: the code imports the package, and does not install it'),
  inDocument: z
    .boolean()
    .optional()
    .describe('It stands in a Markdown file’s code block or text, and not in a script or hook'),
});

/** Code that was not understood. What it does is missing from the capabilities. */
export const unreadCodeSchema = z.object({
  path: z.string(),
  line: z.int().optional(),
  reason: z.enum(['language', 'syntax', 'too-large', 'packed']),
  language: z.string().optional(),
});

export type Capability = z.infer<typeof capabilitySchema>;
export type CapabilityKind = Capability['kind'];
export type UnreadCode = z.infer<typeof unreadCodeSchema>;
