<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue';
import { TONE_TEXT, type Tone } from './tone.ts';

const { tone = 'neutral' } = defineProps<{ tone?: Tone }>();

const ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};
</script>

<template>
  <div
    :role="tone === 'danger' ? 'alert' : 'status'"
    class="flex shrink-0 items-center gap-2 rounded-md border border-current/25 bg-current/6 px-2.5 py-1.5"
    :class="TONE_TEXT[tone]"
  >
    <component :is="ICONS[tone]" />
    <div class="min-w-0 flex-1 wrap-anywhere text-ink"><slot /></div>
    <div v-if="$slots.action" class="flex gap-2 text-ink"><slot name="action" /></div>
  </div>
</template>
