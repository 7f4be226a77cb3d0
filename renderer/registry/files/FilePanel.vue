<!-- Says why a file's content is not shown. -->
<script setup lang="ts">
import { Binary, File, FileWarning, Pilcrow, SquareTerminal } from '@lucide/vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { t } from './words.ts';

defineProps<{ kind: keyof typeof ICONS }>();

const ICONS = {
  binary: Binary,
  empty: File,
  modeOnly: SquareTerminal,
  endingsOnly: Pilcrow,
  tooLarge: FileWarning,
};
</script>

<template>
  <EmptyState :icon="ICONS[kind]" :title="t(kind)" :text="t(`${kind}Text`)"><slot /></EmptyState>
</template>
