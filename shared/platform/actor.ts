import { z } from 'zod';

/** Who pushed, or did anything else. The name is a copy, which outlives the key or account. */
export const actorSchema = z.object({
  kind: z.enum(['key', 'account', 'computer', 'source']),
  id: z.string(),
  name: z.string(),
});

export type Actor = z.infer<typeof actorSchema>;
