import { useQuery } from '@pinia/colada';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';
import { api } from '../api.ts';

/** The most used tags, by name. */
export function useTags() {
  return useQuery({
    key: ['skills', 'tags'],
    async query() {
      const query = { sort_by: 'count', sort_order: 'desc', limit: MAX_PAGE_SIZE } as const;
      const { data } = await api.organize.tags({ query });
      return data.toSorted((a, b) => a.name.localeCompare(b.name));
    },
  }).data;
}
