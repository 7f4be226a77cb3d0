<!-- The one time that a key is shown, with a command that uses it. -->
<script setup lang="ts">
import { useViewer } from '#renderer/app/viewer.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { pushCommand } from './push-command.ts';
import ShellCommand from './ShellCommand.vue';
import { t } from './words.ts';

defineProps<{ secret: string }>();

const viewer = useViewer();
</script>

<template>
  <div class="flex w-full max-w-2xl flex-col gap-2 text-left">
    <AppNotice tone="warning">{{ t('shownOnce') }}</AppNotice>
    <CopyBlock :label="t('key')" :text="secret" />
    <ShellCommand
      :label="t('command')"
      :intro="t('runIt')"
      :command-for="(shell) => pushCommand(shell, secret, viewer.url)"
      class="mt-2"
    />
  </div>
</template>
