<!-- The API tokens of an account, or without one the viewer's own. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { MAX_PAGE_SIZE } from '#shared/limits.ts';
import CredentialRows from './CredentialRows.vue';
import { t } from './words.ts';

const { accountId } = defineProps<{ accountId?: string }>();

const routes = accountId ? api.accounts : api.me;
const id = accountId ?? '';
const { data: page, error } = useQuery({
  key: ['accounts', 'tokens', id],
  query: () => routes.tokens({ id, query: { limit: MAX_PAGE_SIZE } }),
  staleTime: 0,
});

const [name, secret] = [ref(''), ref('')];
const create = useAction(async () => {
  if (!name.value) return;
  secret.value = (await routes.createToken({ id, body: { name: name.value } })).token;
  name.value = '';
});
</script>

<template>
  <p class="text-muted">{{ t('tokensText') }}</p>
  <CredentialRows
    :label="t('tokens')"
    :rows="page?.data ?? []"
    :revoke="(tokenId) => routes.revokeToken({ id, tokenId })"
  />
  <template v-if="secret">
    <AppNotice tone="warning">{{ t('tokenOnce') }}</AppNotice>
    <CopyBlock :label="t('token')" :text="secret" />
  </template>
  <div class="flex gap-2">
    <input
      v-model.trim="name"
      :aria-label="t('tokenName')"
      :placeholder="t('tokenName')"
      maxlength="100"
      class="control flex-1"
      @keydown.enter.prevent="$event.isComposing || create.run()"
    />
    <AppButton :disabled="!name" :busy="create.busy" @click="create.run()">{{
      t('createToken')
    }}</AppButton>
  </div>
  <ErrorNotice :error="create.error ?? error" />
</template>
