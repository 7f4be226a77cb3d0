<script setup lang="ts">
defineProps<{ label: string; hint?: string }>();
</script>

<template>
  <div class="flex min-w-0 flex-col gap-1 text-left">
    <label class="flex flex-col gap-1">
      <span class="font-medium">{{ label }}</span>
      <slot />
    </label>
    <p v-if="hint" class="text-xs text-muted">{{ hint }}</p>
  </div>
</template>
