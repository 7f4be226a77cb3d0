import { useQuery } from '@pinia/colada';
import { loadAll } from '#renderer/platform/pages.ts';
import { api } from '../api.ts';

export function useOwnWorkspaces() {
  return useQuery({
    key: ['accounts', 'own-workspaces'],
    query: () => loadAll((query) => api.workspaces.own({ query })),
  }).data;
}
