<script setup lang="ts">
import { Ban, CircleCheck, CircleHelp, CircleX, Hourglass } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { CallSummary } from '#shared/mcp/tester/schemas.ts';
import { t } from './words.ts';

defineProps<{ status: CallSummary['status'] }>();

const LOOKS = {
  queued: { tone: 'neutral', icon: Hourglass },
  running: { tone: 'accent', icon: Hourglass },
  success: { tone: 'success', icon: CircleCheck },
  error: { tone: 'danger', icon: CircleX },
  uncertain: { tone: 'warning', icon: CircleHelp },
  denied: { tone: 'neutral', icon: Ban },
} as const;
</script>

<template>
  <StatusBadge v-bind="LOOKS[status]">{{ t(`status.${status}`) }}</StatusBadge>
</template>
