import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import { MAX_PAGE_SIZE } from '#shared/limits.ts';

export function useOwnWorkspaces() {
  return useQuery({
    key: ['accounts', 'own-workspaces'],
    query: async () => (await api.workspaces.own({ query: { limit: MAX_PAGE_SIZE } })).data,
  }).data;
}
