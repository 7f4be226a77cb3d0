<script setup lang="ts">
import AppNotice from '#renderer/ui/AppNotice.vue';
import { revealControls } from '#renderer/ui/format.ts';
import { t } from './words.ts';

defineProps<{ paths?: string[] }>();
</script>

<template>
  <AppNotice v-if="paths?.length" tone="warning">
    {{ t('leftBehind', { count: paths.length }) }}
    <ul
      tabindex="0"
      :aria-label="t('leftBehindList')"
      class="mt-1 max-h-24 overflow-y-auto font-mono text-xs"
    >
      <li v-for="path in paths" :key="path">{{ revealControls(path) }}</li>
    </ul>
  </AppNotice>
</template>
