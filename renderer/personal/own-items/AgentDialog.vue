<!-- Gives an agent the viewer's prompts and private skills, through the MCP endpoint. -->
<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { computed, ref } from 'vue';
import { libraryCommand } from '#renderer/delivery/channels/commands.ts';
import { t as distributionWords } from '#renderer/delivery/channels/words.ts';
import ShellCommand from '#renderer/identity/keys/ShellCommand.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { api } from '../api.ts';
import { t } from './words.ts';

const viewer = useViewer();
/** Not the shared address, which refuses the owner's token. */
const address = computed(() => ({ ...viewer.pageAddress, url: `${viewer.pageAddress.url}/mcp` }));

const token = ref('');
const making = useAction(async () => {
  const made = await api.installTokens.createToken({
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
      <ShellCommand
        label="Claude Code"
        intro="Claude Code"
        :command-for="(shell) => libraryCommand(shell, address, token)"
      />
      <p v-if="address.fingerprint" class="text-muted">{{ distributionWords('keepTrust') }}</p>
      <h3 class="font-medium">{{ t('otherClients') }}</h3>
      <CopyBlock :label="t('address')" :text="address.url" />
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
