import { useQuery } from '@pinia/colada';
import { computed, reactive } from 'vue';
import { api } from './api.ts';

/** Who is looking, and at which registry. */
export function useViewer() {
  const { data: account, error } = useQuery({
    key: ['accounts', 'me'],
    query: () => api.me.get({}),
  });
  const { data: site } = useQuery({ key: ['sharing', 'site'], query: () => api.sharing.site({}) });
  return reactive({
    account,
    error,
    isReady: computed(() => account.value !== undefined && site.value !== undefined),
    isAdmin: computed(() => account.value?.role === 'admin'),
    isOwner: computed(() => account.value?.isDefault === true),
    isShared: computed(() => site.value?.isShared === true),
    /** Until there is a team, nothing about one is shown. */
    hasTeam: computed(() => Boolean(site.value?.isShared || site.value?.hasTeam)),
    /** For every command and link that is handed over. */
    url: computed(() => site.value?.url ?? location.origin),
    /** For a command that the viewer will run. Anyone but the owner came by an address that works for them. */
    ownUrl: computed(() =>
      site.value && (account.value?.isDefault || !site.value.isShared)
        ? site.value.url
        : location.origin,
    ),
  });
}
