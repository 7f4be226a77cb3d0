<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { useViewer } from '#renderer/app/viewer.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { MAX_PAGE_SIZE } from '#shared/limits.ts';
import CredentialRows from '../accounts/CredentialRows.vue';
import { t as accountWords } from '../accounts/words.ts';
import { useOwnInstallTokens } from './path-token.ts';
import { t } from './words.ts';

const viewer = useViewer();
const { data: own } = useOwnInstallTokens();
const { data: all } = useQuery({
  key: ['accounts', 'all-install-tokens'],
  query: () => api.distribution.tokens({ query: { limit: MAX_PAGE_SIZE } }),
  enabled: () => viewer.isAdmin,
});
const others = computed(() =>
  (all.value?.data ?? [])
    .filter(({ accountId }) => accountId !== viewer.account?.id)
    .map((token) => ({ ...token, name: [token.holder, token.name].filter(Boolean).join(' · ') })),
);

const [name, secret] = [ref(''), ref('')];
const create = useAction(async () => {
  secret.value = (await api.distribution.createToken({ body: { name: name.value } })).token;
  name.value = '';
});
</script>

<template>
  <section class="section">
    <h2>{{ t('tokens') }}</h2>
    <p class="text-muted">{{ t('tokensText') }}</p>
    <CredentialRows
      :label="t('tokens')"
      :rows="own?.data ?? []"
      :revoke="(id) => api.distribution.revokeOwnToken({ id })"
    />
    <template v-if="secret">
      <AppNotice tone="warning">{{ accountWords('tokenOnce') }}</AppNotice>
      <CopyBlock :label="t('token')" :text="secret" />
    </template>
    <form class="flex gap-2" @submit.prevent="create.run()">
      <input
        v-model.trim="name"
        :aria-label="t('tokenName')"
        :placeholder="t('tokenName')"
        maxlength="100"
        class="control flex-1"
      />
      <AppButton type="submit" :disabled="!name" :busy="create.busy">{{
        t('makeToken')
      }}</AppButton>
    </form>
    <ErrorNotice :error="create.error" />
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
