<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber, formatTime } from '#renderer/ui/format.ts';
import { useOwnUsage } from './queries.ts';
import { t } from './words.ts';

const usage = useOwnUsage();
const left = computed(() =>
  usage.value ? Math.max(0, usage.value.dailyTokens - usage.value.usedToday) : 0,
);
</script>

<template>
  <span
    v-if="usage"
    class="truncate text-xs"
    :class="left > usage.dailyTokens / 10 ? 'text-muted' : 'text-warning'"
    :title="t('renews', { time: formatTime(usage.renewsAt) })"
    >{{ t('tokensLeft', { number: formatNumber(left) }) }}</span
  >
</template>
