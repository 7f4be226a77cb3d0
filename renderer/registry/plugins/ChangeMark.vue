<script setup lang="ts">
import type { PartChange } from '#shared/registry/plugins/compare.ts';
import { t } from './words.ts';

defineProps<{ change: PartChange['change'] }>();
</script>

<template>
  <span
    v-if="change !== 'unchanged'"
    class="rounded border px-1 font-sans text-xs font-medium whitespace-nowrap"
    :class="change === 'removed' ? 'text-muted' : 'border-current text-warning'"
    >{{ t(change) }}</span
  >
</template>
