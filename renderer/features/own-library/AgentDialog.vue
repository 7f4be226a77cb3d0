<!-- Gives an agent the viewer's prompts and private skills, through the MCP endpoint. -->
<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { libraryCommand } from '../distribution/commands.ts';
import { t } from './words.ts';

/** Not the shared address, which refuses the owner's token. */
const address = `${location.origin}/mcp`;

const token = ref('');
const making = useAction(async () => {
  const made = await api.distribution.createToken({
    body: { name: t('title'), scopes: ['library'] },
  });
  token.value = made.token;
});
</script>

<template>
  <AppDialog :title="t('agentTitle')" wide>
    <p>{{ t('agentText') }}</p>
    <template v-if="token">
      <AppNotice tone="warning">{{ t('tokenOnce') }}</AppNotice>
      <h3 class="font-medium">Claude Code</h3>
      <CopyBlock label="Claude Code" :text="libraryCommand(address, token)" />
      <h3 class="font-medium">{{ t('otherClients') }}</h3>
      <CopyBlock :label="t('address')" :text="address" />
      <CopyBlock :label="t('header')" :text="`Authorization: Bearer ${token}`" />
    </template>
    <AppButton
      v-else
      variant="primary"
      :icon="KeyRound"
      :busy="making.busy"
      class="self-start"
      @click="making.run()"
      >{{ t('makeToken') }}</AppButton
    >
    <ErrorNotice :error="making.error" />
  </AppDialog>
</template>
