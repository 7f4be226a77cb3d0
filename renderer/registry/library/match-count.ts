import { useQuery } from '@pinia/colada';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import type { LibraryKind, LibraryScope } from './kind-types.ts';
import { listOf } from './kinds.ts';

/** How many rows of a list match the Library's search. */
export function useMatchCount(list: { kind: LibraryKind; scope: LibraryScope }) {
  const q = useUrlValue('q');
  const source = () => listOf(list.kind, list.scope);
  return useQuery({
    key: () => [source()?.topic ?? '', 'library-count', list.kind.name, list.scope, q.value],
    query: async () => (await source()?.load({ q: q.value, limit: 1 }))?.meta.total ?? 0,
    placeholderData: (previous) => previous,
  }).data;
}
