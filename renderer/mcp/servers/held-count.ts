import { useQuery } from '@pinia/colada';
import { api } from '../api.ts';

/** How many enabled servers have tools that wait for review. */
export function useHeldCount(enabled: () => boolean) {
  const query = { held: true, enabled: true, limit: 1 };
  return useQuery({
    key: ['mcp', 'count'],
    query: async () => (await api.mcp.list({ query })).meta.total,
    enabled,
  }).data;
}
