<script setup lang="ts">
import { RouterLink, type RouteLocationRaw } from 'vue-router';

defineProps<{ to: RouteLocationRaw; open: boolean }>();
</script>

<template>
  <RouterLink
    :to
    :tabindex="open ? 0 : -1"
    :aria-current="open"
    class="cursor-default px-3"
    :class="open ? 'bg-selected shadow-[inset_2px_0_var(--color-accent-fill)]' : 'hover:bg-hover'"
  >
    <slot />
  </RouterLink>
</template>
