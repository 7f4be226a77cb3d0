<script setup lang="ts">
import { useViewer } from '#renderer/app/viewer.ts';
import ShellCommand from '../keys/ShellCommand.vue';
import { setupCommand } from './setup-command.ts';
import { t } from './words.ts';

const viewer = useViewer();
// Anyone but the owner came by an address that is known to work for them.
const origin = () => (viewer.isOwner || !viewer.isShared ? viewer.url : location.origin);
</script>

<template>
  <div class="flex w-full max-w-2xl flex-col gap-2 text-left">
    <ShellCommand
      :label="t('setupCommand')"
      :intro="t('setup')"
      :command-for="(shell) => setupCommand(shell, origin())"
    />
    <p class="text-muted">
      {{ t('thenPush') }} <code class="text-xs text-ink">skilldesk push</code>
    </p>
  </div>
</template>
