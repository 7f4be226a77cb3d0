<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { api } from '#renderer/app/api.ts';
import { loadAll } from '#renderer/app/pages.ts';
import { useViewer } from '#renderer/app/viewer.ts';
import CredentialRows from '../accounts/CredentialRows.vue';
import TokenMaker from '../accounts/TokenMaker.vue';
import { useOwnInstallTokens } from './path-token.ts';
import { t } from './words.ts';

const viewer = useViewer();
const { data: own } = useOwnInstallTokens();
const { data: all } = useQuery({
  key: ['accounts', 'all-install-tokens'],
  query: () => loadAll((query) => api.distribution.tokens({ query })),
  enabled: () => viewer.isAdmin,
});
const others = computed(() =>
  (all.value ?? [])
    .filter(({ accountId }) => accountId !== viewer.account?.id)
    .map((token) => ({ ...token, name: [token.holder, token.name].filter(Boolean).join(' · ') })),
);
</script>

<template>
  <section class="section">
    <h2>{{ t('tokens') }}</h2>
    <p class="text-muted">{{ t('tokensText') }}</p>
    <CredentialRows
      :label="t('tokens')"
      :rows="own ?? []"
      :revoke="(id) => api.distribution.revokeOwnToken({ id })"
    />
    <TokenMaker
      :words="{ token: t('token'), name: t('tokenName'), action: t('makeToken') }"
      :make="(name) => api.distribution.createToken({ body: { name } })"
    />
    <template v-if="others.length > 0">
      <h3 class="font-medium">{{ t('othersTokens') }}</h3>
      <CredentialRows
        :label="t('othersTokens')"
        :rows="others"
        :revoke="(id) => api.distribution.revokeToken({ id })"
      />
    </template>
  </section>
</template>
