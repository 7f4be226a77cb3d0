<!-- A bar for each day. Its full height is the allowance, unless a day took more. -->
<script setup lang="ts">
import { computed } from 'vue';
import { formatDate, formatNumber } from '#renderer/ui/format.ts';
import type { Usage } from '#shared/trials/models/usage.ts';
import { t } from './words.ts';

const { days, allowance } = defineProps<{ days: Usage['days']; allowance: number }>();

/** A day ends a little short of its allowance, when no further request fits. */
const NEARLY_ALL = 0.9;

const bars = computed(() => {
  const highest = Math.max(1, allowance, ...days.map(({ tokens }) => tokens));
  return days.map(({ day, tokens }) => ({
    day,
    tokens,
    height: `${(100 * tokens) / highest}%`,
    label: t('dayUse', {
      // With a time of day, the date is read in the viewer's zone, and so is shown as it is.
      day: formatDate(new Date(`${day}T12:00`).getTime()),
      number: formatNumber(tokens),
    }),
  }));
});
const description = computed(() => {
  const used = bars.value.filter(({ tokens }) => tokens > 0);
  return used.map(({ label }) => label).join('; ') || t('noUse');
});
</script>

<template>
  <div role="img" :aria-label="description" class="flex h-8 gap-px">
    <div
      v-for="bar in bars"
      :key="bar.day"
      :title="bar.label"
      class="flex flex-1 items-end bg-hover"
    >
      <div
        v-if="bar.tokens > 0"
        class="min-h-0.5 w-full"
        :class="bar.tokens > allowance * NEARLY_ALL ? 'bg-warning' : 'bg-accent'"
        :style="{ height: bar.height }"
      />
    </div>
  </div>
</template>
