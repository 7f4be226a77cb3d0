<script setup lang="ts">
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { shell, type Shell } from './shell.ts';
import { t } from './words.ts';

defineProps<{ label: string; intro: string; commandFor: (shell: Shell) => string }>();
</script>

<template>
  <div class="flex flex-col gap-2">
    <div class="flex items-center justify-between gap-2">
      <p>{{ intro }}</p>
      <SegmentedControl
        v-model="shell"
        :label="t('shell')"
        :options="[
          { value: 'bash', label: 'sh' },
          { value: 'powershell', label: 'PowerShell' },
        ]"
      />
    </div>
    <CopyBlock :label :text="commandFor(shell)" />
  </div>
</template>
