<script setup lang="ts">
import { Circle, CircleCheck, CircleMinus, CircleX, LoaderCircle } from '@lucide/vue';
import { formatDuration } from '#renderer/ui/format.ts';
import type { Diagnosis, StepName } from '#shared/mcp/tester/schemas.ts';
import { t } from './words.ts';

const { isProgram } = defineProps<{ steps: Diagnosis['steps']; isProgram: boolean }>();

const LOOKS = {
  waiting: [Circle, 'text-muted'],
  running: [LoaderCircle, 'animate-spin text-accent'],
  passed: [CircleCheck, 'text-success'],
  failed: [CircleX, 'text-danger'],
  skipped: [CircleMinus, 'text-muted'],
} as const;

function labelOf(name: StepName) {
  return t(
    isProgram && (name === 'address' || name === 'connection') ? `program.${name}` : `step.${name}`,
  );
}
</script>

<template>
  <ol :aria-label="t('steps')" class="rows">
    <li v-for="{ name, status, detail, durationMs } in steps" :key="name" class="min-h-8!">
      <component :is="LOOKS[status][0]" :class="LOOKS[status][1]" />
      <span class="w-32 shrink-0 font-medium">{{ labelOf(name) }}</span>
      <span v-if="status === 'passed'" class="sr-only">{{ t('step.passed') }}</span>
      <span class="min-w-0 flex-1 text-xs wrap-anywhere text-muted">
        <template v-if="status !== 'passed'">{{ t(`step.${status}`) }}</template>
        <template v-else-if="name === 'listing'">{{
          t('listed', { count: Number(detail) })
        }}</template>
        <template v-else>{{ detail }}</template>
      </span>
      <span v-if="durationMs !== null" class="text-xs text-muted tabular-nums">{{
        formatDuration(durationMs)
      }}</span>
    </li>
  </ol>
</template>
