<!-- The one thing about a source that most needs saying. -->
<script setup lang="ts">
import {
  CircleAlert,
  CircleCheck,
  CircleDot,
  Pause,
  RefreshCw,
  Sparkle,
  TriangleAlert,
} from '@lucide/vue';
import { computed } from 'vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Source } from '#shared/registry/sources/schemas.ts';
import { t } from './words.ts';

const { source } = defineProps<{ source: Source }>();

const STYLES = {
  decisions: { icon: TriangleAlert, tone: 'warning' },
  paused: { icon: Pause, tone: 'neutral' },
  failing: { icon: CircleAlert, tone: 'danger' },
  syncing: { icon: RefreshCw, tone: 'accent' },
  pending: { icon: CircleDot, tone: 'accent' },
  news: { icon: Sparkle, tone: 'neutral' },
  current: { icon: CircleCheck, tone: 'success' },
} as const;

const state = computed((): [keyof typeof STYLES, count?: number] => {
  const { counts, enabled, error, progress } = source;
  if (counts.decisions > 0) return ['decisions', counts.decisions];
  if (!enabled) return ['paused'];
  if (error) return ['failing'];
  if (progress) return ['syncing'];
  if (counts.pending > 0) return ['pending', counts.pending];
  return counts.news > 0 ? ['news', counts.news] : ['current'];
});
</script>

<template>
  <StatusBadge v-bind="STYLES[state[0]]">{{
    t(`state.${state[0]}`, { count: state[1] ?? 0 })
  }}</StatusBadge>
</template>
