<script setup lang="ts">
import type { Component } from 'vue';
import { TONE_TEXT, type Tone } from './tone.ts';

const { tone = 'neutral' } = defineProps<{ tone?: Tone; icon?: Component }>();
</script>

<template>
  <span
    class="inline-flex shrink-0 items-center gap-1 text-xs font-medium whitespace-nowrap"
    :class="TONE_TEXT[tone]"
  >
    <component :is="icon" v-if="icon" class="size-3.5" />
    <slot />
  </span>
</template>
