<!-- The one time that a key is shown, with a command that uses it. -->
<script setup lang="ts">
import { ref } from 'vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { useViewer } from '../viewer.ts';
import { clientCommand, pushCommand } from './push-command.ts';
import ShellCommand from './ShellCommand.vue';
import { t } from './words.ts';

defineProps<{ secret: string }>();

const viewer = useViewer();
const usesClient = ref(false);
</script>

<template>
  <div class="flex w-full max-w-2xl flex-col gap-2 text-left">
    <AppNotice tone="warning">{{ t('shownOnce') }}</AppNotice>
    <CopyBlock :label="t('key')" :text="secret" />
    <ShellCommand
      :label="t('command')"
      :intro="t('runIt')"
      :command-for="
        (shell) => (usesClient ? clientCommand : pushCommand)(shell, secret, viewer.address)
      "
      class="mt-2"
    />
    <button type="button" class="link self-start" @click="usesClient = !usesClient">
      {{ t(usesClient ? 'useCurl' : 'useClient') }}
    </button>
  </div>
</template>
