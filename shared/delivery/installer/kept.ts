import { z } from 'zod';
import { timeSchema } from '#shared/platform/api/fields.ts';

/** A folder, a file or a link that the installer took out of the way. */
export const keptSchema = z.object({
  id: z.string(),
  path: z.string().describe('Where it was'),
  reason: z.enum(['replaced', 'removed', 'recalled', 'interrupted']),
  keptAt: timeSchema,
});

export type Kept = z.infer<typeof keptSchema>;
