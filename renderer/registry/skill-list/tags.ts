import { useQuery } from '@pinia/colada';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';
import { api } from '../api.ts';

/** The most used tags, by name. */
export async function loadTags(list: typeof api.catalog.tags) {
  const { data } = await list({
    query: { sort_by: 'count', sort_order: 'desc', limit: MAX_PAGE_SIZE },
  });
  return data.toSorted((a, b) => a.name.localeCompare(b.name));
}

export function useTags() {
  return useQuery({ key: ['skills', 'tags'], query: () => loadTags(api.organize.tags) }).data;
}
