<!--
  A search box that reports its text after a pause in typing. `/` puts the cursor in it, and Enter
  or ↓ goes on to the results.
-->
<script setup lang="ts">
import { Search } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { ref, useTemplateRef, watch } from 'vue';
import { useShortcuts } from './shortcuts.ts';

defineProps<{ label: string }>();
const text = defineModel<string>({ required: true });

const typed = ref(text.value);
watchDebounced(typed, (value) => (text.value = value), { debounce: 120 });
watch(text, (value) => {
  if (document.activeElement !== input.value) typed.value = value;
});

const input = useTemplateRef('input');
useShortcuts({ '/': () => input.value?.select() });

function leave(event: KeyboardEvent) {
  if (event.isComposing) return;
  event.preventDefault();
  text.value = typed.value;
  document.querySelector<HTMLElement>('[data-results]')?.focus();
}
</script>

<template>
  <div class="relative min-w-24">
    <Search class="pointer-events-none absolute top-1.75 left-2 size-3.5 text-muted" />
    <input
      ref="input"
      v-model="typed"
      type="search"
      maxlength="200"
      class="control w-full pl-7"
      :aria-label="label"
      :placeholder="label"
      @keydown.enter="leave"
      @keydown.down="leave"
    />
  </div>
</template>
