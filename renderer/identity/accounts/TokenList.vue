<!-- The API tokens of an account, or without one the viewer's own. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { loadAll } from '#renderer/platform/pages.ts';
import { api } from '../api.ts';
import CredentialRows from './CredentialRows.vue';
import TokenMaker from './TokenMaker.vue';
import { t } from './words.ts';

const { accountId } = defineProps<{ accountId?: string }>();

const routes = accountId ? api.accounts : api.me;
const id = accountId ?? '';
const { data: tokens, error } = useQuery({
  key: ['accounts', 'tokens', id],
  query: () => loadAll((query) => routes.tokens({ id, query })),
  staleTime: 0,
});
</script>

<template>
  <p class="text-muted">{{ t('tokensText') }}</p>
  <CredentialRows
    :label="t('tokens')"
    :rows="tokens ?? []"
    :revoke="(tokenId) => routes.revokeToken({ id, tokenId })"
  />
  <TokenMaker
    :words="{ token: t('token'), name: t('tokenName'), action: t('createToken') }"
    :make="(name) => routes.createToken({ id, body: { name } })"
  />
  <ErrorNotice :error />
</template>
