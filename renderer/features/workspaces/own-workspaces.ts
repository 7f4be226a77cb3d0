import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import { loadAll } from '#renderer/app/pages.ts';

export function useOwnWorkspaces() {
  return useQuery({
    key: ['accounts', 'own-workspaces'],
    query: () => loadAll((query) => api.workspaces.own({ query })),
  }).data;
}
