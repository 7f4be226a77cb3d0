import { useQuery } from '@pinia/colada';
import { loadAll } from '#renderer/platform/pages.ts';
import { api } from '../api.ts';

/** Every account, to choose from. */
export function useAccounts(enabled = true) {
  return useQuery({
    key: ['accounts', 'all'],
    query: () => loadAll((query) => api.accounts.list({ query })),
    enabled,
  }).data;
}
