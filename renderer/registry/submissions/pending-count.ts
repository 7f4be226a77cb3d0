import { useQuery } from '@pinia/colada';
import { api } from '../api.ts';

export function usePendingCount(enabled: () => boolean) {
  return useQuery({
    key: ['submissions', 'count'],
    query: async () =>
      (await api.submissions.list({ query: { status: ['pending'], limit: 1 } })).meta.total,
    enabled,
  }).data;
}
