<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import CredentialRows from '#renderer/identity/accounts/CredentialRows.vue';
import TokenMaker from '#renderer/identity/accounts/TokenMaker.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { loadAll } from '#renderer/platform/pages.ts';
import { personName } from '#renderer/platform/person-name.ts';
import { api } from '../api.ts';
import { useOwnInstallTokens } from './path-token.ts';
import { t } from './words.ts';

/** `withOthers` lists everyone else's tokens too, which takes an admin. */
const { withOthers } = defineProps<{ withOthers?: boolean }>();

const viewer = useViewer();
const { data: own } = useOwnInstallTokens();
const { data: all } = useQuery({
  key: ['accounts', 'all-install-tokens'],
  query: () => loadAll((query) => api.installTokens.tokens({ query })),
  enabled: () => withOthers,
});
const others = computed(() =>
  (all.value ?? [])
    .filter(({ accountId }) => accountId !== viewer.account?.id)
    .map((token) => ({
      ...token,
      name: [personName({ name: token.holder }), token.name].filter(Boolean).join(' · '),
    })),
);
</script>

<template>
  <section class="section">
    <h2>{{ t('tokens') }}</h2>
    <p class="text-muted">{{ t('tokensText') }}</p>
    <CredentialRows
      :label="t('tokens')"
      :rows="own ?? []"
      :revoke="(id) => api.installTokens.revokeOwnToken({ id })"
    />
    <TokenMaker
      :words="{ token: t('token'), name: t('tokenName'), action: t('makeToken') }"
      :make="(name) => api.installTokens.createToken({ body: { name } })"
    />
    <template v-if="withOthers && others.length > 0">
      <h3 class="font-medium">{{ t('othersTokens') }}</h3>
      <CredentialRows
        :label="t('othersTokens')"
        :rows="others"
        :revoke="(id) => api.installTokens.revokeToken({ id })"
      />
    </template>
  </section>
</template>
