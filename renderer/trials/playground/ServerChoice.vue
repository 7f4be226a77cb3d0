<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { t as serverWords } from '#renderer/mcp/servers/words.ts';
import { useQuickAction } from '#renderer/platform/action.ts';
import TickBox from '#renderer/ui/TickBox.vue';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

const choose = useQuickAction((serverIds: string[]) =>
  api.conversations.update({ id: conversation.id, body: { serverIds } }),
);
const chosen = ref<string[]>([]);
watch(
  () => conversation.servers,
  (servers) => (chosen.value = servers.flatMap((server) => (server.chosen ? server.id : []))),
  { immediate: true },
);
function toggle(id: string) {
  const others = chosen.value.filter((other) => other !== id);
  chosen.value = chosen.value.includes(id) ? others : [...others, id];
  void choose.run(chosen.value);
}
const hasItem = computed(() => {
  const { skills, comparison } = conversation;
  return [...skills, comparison?.a, comparison?.b].some((skill) => skill?.source.kind === 'item');
});
</script>

<template>
  <p
    v-if="conversation.servers.length + conversation.withheldServers.length === 0"
    class="text-xs text-muted"
  >
    {{ t('noServers') }}
  </p>
  <p v-else-if="hasItem" class="text-xs text-warning">{{ t('unreviewed') }}</p>
  <label
    v-for="{ id, name, toolCount } in conversation.servers"
    :key="id"
    class="flex items-center gap-2"
  >
    <TickBox :checked="chosen.includes(id)" @change="toggle(id)" />
    <span class="mr-auto truncate">{{ name }}</span>
    <span class="text-xs whitespace-nowrap text-muted">{{ t('tools', { count: toolCount }) }}</span>
  </label>
  <div v-for="{ id, name, withheld } in conversation.withheldServers" :key="id">
    <RouterLink
      :to="{ path: `/catalog/${id}`, query: { kind: 'mcp' } }"
      class="link block truncate"
      >{{ name }}</RouterLink
    >
    <p class="text-xs text-muted">{{ serverWords(`withheld.${withheld}`) }}</p>
  </div>
</template>
