<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ServerPane from '#renderer/mcp/servers/ServerPane.vue';
import { api } from '../api.ts';
import ItemOrigin from './ItemOrigin.vue';

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ gone: [] }>();

// The pane's own query, which it shares.
const { data: item } = useQuery({
  key: ['mcp', 'one', id],
  query: () => api.ownServers.get({ id }),
});
</script>

<template>
  <ServerPane :server-id="id" @gone="emit('gone')"
    ><ItemOrigin v-if="item" kind="mcp" :item
  /></ServerPane>
</template>
