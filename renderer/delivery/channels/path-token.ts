import { useQuery } from '@pinia/colada';
import { computed, reactive, type Ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import { loadAll } from '#renderer/platform/pages.ts';
import { now } from '#renderer/ui/now.ts';
import { DAY_MS, HOUR_MS } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
import type { Client } from './commands.ts';
import { t } from './words.ts';

/** The server keeps only hashes, so these are known until the page is closed. */
const made = reactive(new Map<string, { id: string; token: string; madeAt: number }>());

export function useOwnInstallTokens() {
  return useQuery({
    key: ['accounts', 'install-tokens'],
    query: () => loadAll((query) => api.installTokens.ownTokens({ query })),
    staleTime: 0,
  });
}

/**
 * The token for a client's address, while it is the viewer's, is not revoked, and has an hour left.
 * The `skills` CLI writes its address into a file that people commit, so its token is for one skill.
 */
export function usePathToken(client: Ref<Client>, skillName: () => string) {
  const skill = computed(() => (client.value === 'skills' ? skillName() : undefined));
  const key = computed(() => `${client.value}/${skill.value ?? ''}`);
  const { data: own } = useOwnInstallTokens();
  const token = computed(() => {
    const known = made.get(key.value);
    if (known && skill.value && now.value - known.madeAt > DAY_MS - HOUR_MS) return undefined;
    return own.value?.some(({ id }) => id === known?.id) ? known?.token : undefined;
  });
  const making = useAction(async () => {
    const wanted = key.value;
    const body = { name: t(`client.${client.value}`), scopes: [], skill: skill.value };
    made.set(wanted, { ...(await api.installTokens.createToken({ body })), madeAt: Date.now() });
  });
  return { token, making };
}
