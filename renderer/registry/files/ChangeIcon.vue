<script setup lang="ts">
import { SquareDot, SquareMinus, SquarePlus } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { FileChange } from '#shared/platform/files/manifest.ts';
import { t } from './words.ts';

defineProps<{ change?: FileChange['change']; labelled?: boolean }>();

const STYLES = {
  added: { icon: SquarePlus, tone: 'success' },
  modified: { icon: SquareDot, tone: 'warning' },
  removed: { icon: SquareMinus, tone: 'danger' },
} as const;
</script>

<template>
  <StatusBadge v-if="change && change !== 'unchanged'" v-bind="STYLES[change]" :title="t(change)">
    <span :class="{ 'sr-only': !labelled }">{{ t(change) }}</span>
  </StatusBadge>
</template>
