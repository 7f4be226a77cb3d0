import { useQuery } from '@pinia/colada';
import { api } from '../api.ts';

export function useKeyCount() {
  return useQuery({
    key: ['keys', 'count'],
    query: async () => (await api.keys.list({ query: { limit: 1 } })).meta.total,
  }).data;
}
