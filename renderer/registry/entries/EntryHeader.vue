<script setup lang="ts">
import SkillIcon from '../skills/SkillIcon.vue';
import type { ListedEntry } from './entry.ts';

defineProps<{ entry: ListedEntry }>();
</script>

<template>
  <header class="flex shrink-0 flex-col gap-2 border-b px-4 py-2.5">
    <div class="flex flex-wrap items-center gap-2">
      <!-- The buttons go to a line of their own before the name is squeezed out. -->
      <div class="flex min-w-0 flex-1 basis-56 items-center gap-2">
        <SkillIcon :skill="entry" />
        <h2 class="truncate text-lg font-semibold">{{ entry.name }}</h2>
        <slot name="status" />
      </div>
      <div class="ml-auto flex gap-2"><slot name="actions" /></div>
    </div>
    <p
      class="line-clamp-3 wrap-anywhere text-muted empty:hidden"
      v-text="entry.displayDescription || entry.description"
    />
    <slot />
  </header>
</template>
