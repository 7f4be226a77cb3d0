<script setup lang="ts">
defineProps<{ parts: { text: string; match: boolean }[] }>();
</script>

<template>
  <span>
    <template v-for="({ text, match }, index) in parts" :key="index">
      <mark v-if="match" class="rounded-xs bg-found text-ink" v-text="text" />
      <template v-else>{{ text }}</template>
    </template>
  </span>
</template>
