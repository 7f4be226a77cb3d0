<script setup lang="ts">
import { Ban, CircleCheck, CircleX, Clock, LoaderCircle, RotateCw } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Job } from '#shared/platform/jobs/routes.ts';
import { t } from './words.ts';

defineProps<{ job: Job }>();

const STYLES = {
  pending: { icon: Clock, tone: 'neutral' },
  running: { icon: LoaderCircle, tone: 'accent' },
  retry_waiting: { icon: RotateCw, tone: 'warning' },
  succeeded: { icon: CircleCheck, tone: 'success' },
  dead_letter: { icon: CircleX, tone: 'danger' },
  cancelled: { icon: Ban, tone: 'neutral' },
} as const;
</script>

<template>
  <StatusBadge v-bind="STYLES[job.status]">{{ t(`status.${job.status}`) }}</StatusBadge>
</template>
