import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import { loadAll } from '#renderer/app/pages.ts';

/** Every account, to choose from. */
export function useAccounts(enabled = true) {
  return useQuery({
    key: ['accounts', 'all'],
    query: () => loadAll((query) => api.accounts.list({ query })),
    enabled,
  }).data;
}
