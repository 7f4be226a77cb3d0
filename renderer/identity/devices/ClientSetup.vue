<!-- The slot says what to do next, in place of pushing. -->
<script setup lang="ts">
import ShellCommand from '../keys/ShellCommand.vue';
import { useViewer } from '../viewer.ts';
import { setupCommand } from './setup-command.ts';
import { t } from './words.ts';

const viewer = useViewer();
</script>

<template>
  <div class="flex w-full max-w-2xl flex-col gap-2 text-left">
    <ShellCommand
      :label="t('setupCommand')"
      :intro="t('setup')"
      :command-for="(shell) => setupCommand(shell, viewer.ownAddress)"
    />
    <p class="text-muted">
      <slot>{{ t('thenPush') }} <code class="text-xs text-ink">skilldesk push</code></slot>
    </p>
  </div>
</template>
