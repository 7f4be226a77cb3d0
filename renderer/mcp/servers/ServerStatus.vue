<!-- The one thing that most needs saying about a server. -->
<script setup lang="ts">
import { CircleAlert, CircleCheck, CirclePause, TriangleAlert } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import { t } from './words.ts';

defineProps<{ server: McpServer }>();
</script>

<template>
  <StatusBadge v-if="server.heldTools.length > 0" tone="warning" :icon="TriangleAlert">
    {{ t('heldCount', { count: server.heldTools.length }) }}
  </StatusBadge>
  <StatusBadge v-else-if="server.lastProblem" tone="danger" :icon="CircleAlert">
    {{ t('failing') }}
  </StatusBadge>
  <StatusBadge v-else-if="server.enabled" tone="success" :icon="CircleCheck">
    {{ t('enabled') }}
  </StatusBadge>
  <StatusBadge v-else :icon="CirclePause">{{ t('disabled') }}</StatusBadge>
</template>
