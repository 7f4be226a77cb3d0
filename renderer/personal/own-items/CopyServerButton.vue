<script setup lang="ts">
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import CopyButton from './CopyButton.vue';

defineProps<{ server: Pick<McpServer, 'id' | 'name'> }>();
</script>

<template>
  <CopyButton kind="mcp" :source="server" />
</template>
