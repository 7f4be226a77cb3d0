<script setup lang="ts">
import ExternalLink from '#renderer/platform/ExternalLink.vue';

defineProps<{ id: string; link: string | null }>();
</script>

<template>
  <span class="shrink-0 font-mono text-xs" :title="id">
    <ExternalLink v-if="link" :href="link">{{ id.slice(0, 7) }}</ExternalLink>
    <template v-else>{{ id.slice(0, 7) }}</template>
  </span>
</template>
