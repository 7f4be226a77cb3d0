<script setup lang="ts">
import { CircleArrowUp, CircleCheck, CircleDashed, CircleX, Pencil } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Copy } from '#shared/computer/schemas.ts';
import { t } from './words.ts';

defineProps<{ status: Copy['status']; iconOnly?: boolean }>();

const STYLES = {
  unmanaged: { icon: CircleDashed, tone: 'neutral' },
  current: { icon: CircleCheck, tone: 'success' },
  outdated: { icon: CircleArrowUp, tone: 'accent' },
  edited: { icon: Pencil, tone: 'warning' },
  broken: { icon: CircleX, tone: 'danger' },
} as const;
</script>

<template>
  <StatusBadge v-bind="STYLES[status]" :title="t(`status.${status}`)">
    <span :class="{ 'sr-only': iconOnly }">{{ t(`status.${status}`) }}</span>
  </StatusBadge>
</template>
