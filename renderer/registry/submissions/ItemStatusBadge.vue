<script setup lang="ts">
import { Ban, CircleCheck, CircleDot, CircleX, Equal, Replace, Undo2 } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { ItemStatus } from '#shared/registry/submissions/status.ts';
import { t } from './words.ts';

defineProps<{ status: ItemStatus }>();

const STYLES = {
  pending: { icon: CircleDot, tone: 'accent' },
  approved: { icon: CircleCheck, tone: 'success' },
  rejected: { icon: Ban, tone: 'danger' },
  withdrawn: { icon: Undo2, tone: 'neutral' },
  superseded: { icon: Replace, tone: 'neutral' },
  invalid: { icon: CircleX, tone: 'warning' },
  unchanged: { icon: Equal, tone: 'neutral' },
} as const;
</script>

<template>
  <StatusBadge v-bind="STYLES[status]">{{ t(`status.${status}`) }}</StatusBadge>
</template>
