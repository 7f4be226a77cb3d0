<script setup lang="ts">
import { computed } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { CardLine } from '#shared/registry/capabilities/summary.ts';
import { TOPIC_STYLES } from './topic-styles.ts';
import { t } from './words.ts';

const { line } = defineProps<{ line: CardLine; expanded: boolean }>();

const style = computed(() => TOPIC_STYLES[line.topic]);
const isMuted = computed(() => line.change === 'lost' || (line.inExamples && !line.change));
</script>

<template>
  <button
    type="button"
    class="flex w-full items-start gap-2 rounded px-2 py-0.5 text-left hover:bg-hover aria-expanded:bg-selected"
    :class="{ 'text-muted': isMuted }"
    :aria-expanded="expanded"
  >
    <component
      :is="style.icon"
      class="mt-0.5 size-3.5"
      :class="style.standsOut && !isMuted ? 'text-warning' : 'text-muted'"
    />
    <span class="min-w-0 flex-1 wrap-anywhere">
      <span
        v-if="line.change"
        class="mr-1.5 rounded border px-1 text-xs font-medium"
        :class="{ 'border-current text-warning': line.change === 'gained' }"
        >{{ t(line.change) }}</span
      >
      <component
        :is="isName ? 'bdi' : 'span'"
        v-for="({ text, isName }, index) in line.phrases"
        :key="index"
        :class="{ 'font-mono text-xs font-semibold': isName }"
        >{{ revealControls(text) }}</component
      >
      <span v-if="line.inExamples && line.change" class="text-xs text-muted">
        · {{ t('example') }}</span
      >
    </span>
  </button>
</template>
