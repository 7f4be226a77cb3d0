import { z } from 'zod';

export const itemCountsSchema = z.object({
  skills: z.int(),
  prompts: z.int(),
  mcpServers: z.int(),
});

export type ItemCounts = z.infer<typeof itemCountsSchema>;
