<!-- The one time that a key is shown, with a command that uses it. -->
<script setup lang="ts">
import { ref } from 'vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { pushCommand, type Shell } from './push-command.ts';
import { t } from './words.ts';

defineProps<{ secret: string }>();

const { origin } = location;
const shell = ref<Shell>(navigator.userAgent.includes('Windows') ? 'powershell' : 'bash');
</script>

<template>
  <div class="flex w-full max-w-2xl flex-col gap-2 text-left">
    <AppNotice tone="warning">{{ t('shownOnce') }}</AppNotice>
    <CopyBlock :label="t('key')" :text="secret" />
    <div class="mt-2 flex items-center justify-between gap-2">
      <p>{{ t('runIt') }}</p>
      <SegmentedControl
        v-model="shell"
        :label="t('shell')"
        :options="[
          { value: 'bash', label: 'bash / zsh' },
          { value: 'powershell', label: 'PowerShell' },
        ]"
      />
    </div>
    <CopyBlock :label="t('command')" :text="pushCommand(shell, secret, origin)" />
  </div>
</template>
