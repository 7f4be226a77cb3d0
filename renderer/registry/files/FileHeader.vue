<script setup lang="ts">
import { SquareTerminal } from '@lucide/vue';
import { formatBytes } from '#renderer/ui/format.ts';
import PathLabel from '#renderer/ui/PathLabel.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { ManifestEntry } from '#shared/platform/files/manifest.ts';
import { t } from './words.ts';

defineProps<{ file: ManifestEntry }>();
</script>

<template>
  <div class="toolbar @container flex-nowrap">
    <PathLabel :path="file.path" class="font-mono text-xs font-medium" />
    <slot name="status" />
    <StatusBadge v-if="file.executable" :icon="SquareTerminal">{{ t('executable') }}</StatusBadge>
    <span class="mr-auto text-xs whitespace-nowrap text-muted"
      ><span :class="{ '@max-xl:sr-only': $slots.status }">{{ formatBytes(file.size) }}</span></span
    >
    <slot />
  </div>
</template>
