<!-- Shortens a path in the middle, since the end of a path says the most. -->
<script setup lang="ts">
import { computed } from 'vue';
import { revealControls } from './format.ts';

const { path } = defineProps<{ path: string }>();

const TAIL_LENGTH = 10;
const characters = computed(() => Array.from(revealControls(path)));
</script>

<template>
  <span class="inline-flex min-w-0 overflow-hidden whitespace-pre" :title="characters.join('')">
    <span class="overflow-hidden text-ellipsis">{{
      characters.slice(0, -TAIL_LENGTH).join('')
    }}</span>
    <span class="shrink-0">{{ characters.slice(-TAIL_LENGTH).join('') }}</span>
  </span>
</template>
