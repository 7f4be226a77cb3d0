<!-- The exact command that gets one skill into each client. -->
<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import ClientSetup from '#renderer/identity/devices/ClientSetup.vue';
import ShellCommand from '#renderer/identity/keys/ShellCommand.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { api } from '../api.ts';
import { CLIENTS, commandFor, PLUGIN_CLIENTS } from './commands.ts';
import { installPageOf } from './install-page.ts';
import { usePathToken } from './path-token.ts';
import { t } from './words.ts';

const { name, kind } = defineProps<{ name: string; kind: Kind; isServed: boolean }>();

const [viewer, wanted] = [useViewer(), useUrlValue('client')];
const clients = computed(() => (kind === 'plugin' ? PLUGIN_CLIENTS : CLIENTS));
const client = computed({
  get: () => clients.value.find((name) => name === wanted.value) ?? 'skilldesk',
  set: (name) => (wanted.value = name),
});
const { token, making } = usePathToken(client, () => name);
const base = computed(() => ({
  ...viewer.ownAddress,
  url: `${viewer.ownAddress.url}/t/${token.value ?? ''}`,
}));
const { data: channels } = useQuery({
  key: ['channels'],
  query: () => api.rollout.channels({}),
});
const listedAs = computed(
  () => channels.value?.renamed?.find((one) => one.kind === kind && one.name === name)?.listedAs,
);
const lacksGit = computed(
  () => channels.value?.marketplace === false && ['claude', 'codex'].includes(client.value),
);
</script>

<template>
  <div class="min-h-0 flex-1 overflow-y-auto">
    <div class="flex max-w-3xl flex-col gap-3 p-4">
      <AppNotice v-if="!isServed" tone="warning">{{ t('notServed') }}</AppNotice>
      <p v-else-if="viewer.isOwner">
        <RouterLink :to="installPageOf({ kind, name })" class="link">{{
          t('installHere')
        }}</RouterLink>
      </p>
      <SegmentedControl
        v-model="client"
        :label="t('client')"
        :options="clients.map((value) => ({ value, label: t(`client.${value}`) }))"
      />
      <AppNotice v-if="lacksGit" tone="warning">{{ t('noGit') }}</AppNotice>
      <template v-else-if="client === 'skilldesk' || token">
        <ShellCommand
          :label="t('command')"
          :intro="t(`intro.${client}`)"
          :command-for="(shell) => commandFor(client, shell, base, name, { kind, listedAs })"
        />
        <CopyBlock v-if="client === 'mcp'" :label="t('address')" :text="`${base.url}/mcp`" />
        <p v-if="client === 'mcp' && base.fingerprint">{{ t('keepTrust') }}</p>
      </template>
      <div v-else class="flex items-center gap-3 rounded-lg border p-3">
        <p class="flex-1">{{ t(client === 'skills' ? 'needsSkillToken' : 'needsToken') }}</p>
        <AppButton variant="primary" :icon="KeyRound" :busy="making.busy" @click="making.run()">{{
          t('makeToken')
        }}</AppButton>
      </div>
      <ErrorNotice :error="making.error" />
      <p v-if="kind === 'plugin'" class="text-muted">
        {{ t(client === 'skilldesk' ? 'pluginNote' : 'marketplaceNote') }}
      </p>
      <p v-else class="text-muted">{{ t(`note.${client}`) }}</p>
      <details v-if="client === 'skilldesk'">
        <summary class="link mb-2">{{ t('setUp') }}</summary>
        <ClientSetup />
      </details>
    </div>
  </div>
</template>
