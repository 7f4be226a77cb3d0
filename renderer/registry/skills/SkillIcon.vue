<script setup lang="ts">
defineProps<{ skill: { name: string; icon?: string } }>();
</script>

<template>
  <span
    aria-hidden="true"
    class="flex size-6.5 shrink-0 items-center justify-center overflow-hidden rounded-md whitespace-nowrap"
    :class="skill.icon ? 'text-lg' : 'border bg-panel text-xs font-semibold text-muted uppercase'"
    v-text="skill.icon || Array.from(skill.name)[0]"
  />
</template>
