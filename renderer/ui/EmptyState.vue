<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text?: string }>();
</script>

<template>
  <div
    class="flex h-full min-h-0 flex-1 flex-col items-center justify-center-safe gap-2 overflow-y-auto p-6 text-center"
  >
    <div class="rounded-xl border bg-panel p-3 text-muted">
      <component :is="icon" class="size-6" />
    </div>
    <h2 class="mt-1 text-base font-semibold">{{ title }}</h2>
    <p v-if="text" class="max-w-md text-muted">{{ text }}</p>
    <div v-if="$slots.default" class="mt-2 flex w-full flex-wrap justify-center gap-2">
      <slot />
    </div>
  </div>
</template>
