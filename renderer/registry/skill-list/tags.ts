import { useQuery } from '@pinia/colada';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { api } from '../api.ts';
import { useKind } from '../kinds/shown-kind.ts';

/** The most used tags, by name. */
export async function loadTags(list: typeof api.catalog.tags, kind: Kind) {
  const { data } = await list({
    query: { kind, sort_by: 'count', sort_order: 'desc', limit: MAX_PAGE_SIZE },
  });
  return data.toSorted((a, b) => a.name.localeCompare(b.name));
}

export function useTags() {
  const kind = useKind();
  return useQuery({
    key: () => ['skills', 'tags', kind()],
    query: () => loadTags(api.organize.tags, kind()),
  }).data;
}
