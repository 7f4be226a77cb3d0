<script setup lang="ts">
import { Ban, CircleArrowUp, CircleCheck, CircleDashed, CircleX, Pencil } from '@lucide/vue';
import { computed } from 'vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Copy } from '#shared/delivery/computer/schemas.ts';
import { t } from './words.ts';

const { copy } = defineProps<{ copy: Copy; iconOnly?: boolean }>();

const STYLES = {
  unmanaged: { icon: CircleDashed, tone: 'neutral' },
  current: { icon: CircleCheck, tone: 'success' },
  outdated: { icon: CircleArrowUp, tone: 'accent' },
  edited: { icon: Pencil, tone: 'warning' },
  broken: { icon: CircleX, tone: 'danger' },
  recalled: { icon: Ban, tone: 'danger' },
} as const;

const status = computed(() => (copy.recallReason === null ? copy.status : 'recalled'));
</script>

<template>
  <StatusBadge v-bind="STYLES[status]" :title="t(`status.${status}`)">
    <span :class="{ 'sr-only': iconOnly }">{{ t(`status.${status}`) }}</span>
  </StatusBadge>
</template>
