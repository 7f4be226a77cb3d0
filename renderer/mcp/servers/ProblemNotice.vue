<script setup lang="ts">
import { computed } from 'vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { Tone } from '#renderer/ui/tone.ts';
import type { Problem } from '#shared/mcp/servers/problems.ts';
import { describeProblem } from './problems.ts';

const { problem, tone = 'danger' } = defineProps<{ problem: Problem; tone?: Tone }>();

const told = computed(() => describeProblem(problem));
</script>

<template>
  <AppNotice :tone>
    <p class="font-medium">{{ told.cause }}</p>
    <p>{{ told.fix }}</p>
    <template v-if="$slots.default" #action><slot /></template>
  </AppNotice>
</template>
