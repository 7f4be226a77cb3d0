import { useQuery } from '@pinia/colada';
import { computed, reactive, type Ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import { loadAll } from '#renderer/app/pages.ts';
import type { Client } from './commands.ts';
import { t } from './words.ts';

/** The server keeps only hashes, so these are known until the page is closed. */
const made = reactive(new Map<Client, { id: string; token: string }>());

export function useOwnInstallTokens() {
  return useQuery({
    key: ['accounts', 'install-tokens'],
    query: () => loadAll((query) => api.distribution.ownTokens({ query })),
    staleTime: 0,
  });
}

/** The token for a client's address, while it is the viewer's and not revoked. */
export function usePathToken(client: Ref<Client>) {
  const { data: own } = useOwnInstallTokens();
  const token = computed(() => {
    const known = made.get(client.value);
    return own.value?.some(({ id }) => id === known?.id) ? known?.token : undefined;
  });
  const making = useAction(async () => {
    const wanted = client.value;
    const body = { name: t(`client.${wanted}`), scopes: [] };
    made.set(wanted, await api.distribution.createToken({ body }));
  });
  return { token, making };
}
