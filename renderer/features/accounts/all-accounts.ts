import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import type { Account } from '#shared/accounts/schemas.ts';
import { MAX_PAGE_SIZE } from '#shared/limits.ts';

/** Every account, to choose from. */
export function useAccounts(enabled = true) {
  async function query(offset = 0): Promise<Account[]> {
    const { data, meta } = await api.accounts.list({ query: { offset, limit: MAX_PAGE_SIZE } });
    return meta.has_more ? [...data, ...(await query(offset + MAX_PAGE_SIZE))] : data;
  }
  return useQuery({ key: ['accounts', 'all'], query: () => query(), enabled }).data;
}
