import { useQuery } from '@pinia/colada';
import { computed, reactive } from 'vue';
import type { OpenTo } from '#renderer/platform/domain-types.ts';
import type { Address } from '#shared/platform/fingerprint.ts';
import { api } from './api.ts';

/** Who is looking, and at which registry. */
export function useViewer() {
  const { data: account, error } = useQuery({
    key: ['accounts', 'me'],
    query: () => api.me.get({}),
  });
  const { data: publicAddress } = useQuery({
    key: ['sharing', 'site'],
    query: () => api.sharing.publicAddress({}),
  });
  const addressAt = (url: string): Address => ({
    url,
    fingerprint: url.startsWith('https:') ? publicAddress.value?.fingerprint : undefined,
  });
  return reactive({
    account,
    error,
    isReady: computed(() => account.value !== undefined && publicAddress.value !== undefined),
    isAdmin: computed(() => account.value?.role === 'admin'),
    isOwner: computed(() => account.value?.isDefault === true),
    mayOpen(openTo?: OpenTo | 'anyone') {
      if (openTo === 'owner') return account.value?.isDefault === true;
      return openTo !== undefined || account.value?.role === 'admin';
    },
    isShared: computed(() => publicAddress.value?.isShared === true),
    /** Until there is a team, nothing about one is shown. */
    hasTeam: computed(() => Boolean(publicAddress.value?.isShared || publicAddress.value?.hasTeam)),
    /** For every command and link that is handed over. */
    address: computed(() => addressAt(publicAddress.value?.url ?? location.origin)),
    /** For a command that the viewer will run. Anyone but the owner came by an address that works for them. */
    ownAddress: computed(() =>
      addressAt(
        publicAddress.value && (account.value?.isDefault || !publicAddress.value.isShared)
          ? publicAddress.value.url
          : location.origin,
      ),
    ),
    /** The address that this page came from. */
    pageAddress: computed(() => addressAt(location.origin)),
  });
}
