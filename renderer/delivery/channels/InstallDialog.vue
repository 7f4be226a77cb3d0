<script setup lang="ts">
import ClientSetup from '#renderer/identity/devices/ClientSetup.vue';
import ShellCommand from '#renderer/identity/keys/ShellCommand.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useUrlUpdate } from '#renderer/platform/url-state.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { commandFor } from './commands.ts';
import { t } from './words.ts';

defineProps<{ name: string; kind: Kind }>();
const emit = defineEmits<{ close: [] }>();

const [viewer, updateUrl] = [useViewer(), useUrlUpdate()];

function showOtherWays() {
  emit('close');
  void updateUrl({ tab: 'use', client: 'claude' });
}
</script>

<template>
  <AppDialog :title="t('installTitle', { name })" wide @close="emit('close')">
    <ShellCommand
      :label="t('command')"
      :intro="t('intro.skilldesk')"
      :command-for="(shell) => commandFor('skilldesk', shell, viewer.ownAddress, name, { kind })"
    />
    <details>
      <summary class="link">{{ t('firstTime') }}</summary>
      <ClientSetup class="mt-2">{{ t('thenInstall') }}</ClientSetup>
    </details>
    <button class="link self-start" @click="showOtherWays">{{ t('otherWays') }}</button>
  </AppDialog>
</template>
