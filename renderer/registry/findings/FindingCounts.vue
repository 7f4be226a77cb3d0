<script setup lang="ts">
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { FindingCounts } from '#shared/registry/findings/finding.ts';
import { LEVELS } from '#shared/registry/findings/levels.ts';
import { LEVEL_STYLES } from './levels.ts';
import { t } from './words.ts';

defineProps<{ counts: FindingCounts }>();
</script>

<template>
  <StatusBadge
    v-for="level in LEVELS.filter((level) => level !== 'info' && counts[level] > 0)"
    :key="level"
    v-bind="LEVEL_STYLES[level]"
    :title="t(level)"
  >
    <span class="sr-only">{{ t(level) }}</span>
    {{ counts[level] }}
  </StatusBadge>
</template>
