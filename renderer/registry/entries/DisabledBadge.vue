<script setup lang="ts">
import { CirclePause } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { t } from './words.ts';

defineProps<{ entry: { enabled: boolean } }>();
</script>

<template>
  <StatusBadge v-if="!entry.enabled" :icon="CirclePause">{{ t('disabled') }}</StatusBadge>
</template>
