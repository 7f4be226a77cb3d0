<script setup lang="ts">
import { Bookmark, History } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { formatTime } from '#renderer/ui/format.ts';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import type { CallSummary } from '#shared/mcp/tester/schemas.ts';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';
import { testerApi } from '../servers/server-routes.ts';
import { t as common } from '../servers/words.ts';
import CallPane from './CallPane.vue';
import CallStatus from './CallStatus.vue';
import ItemBrowser from './ItemBrowser.vue';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();

const list = (saved: boolean) =>
  testerApi(server.id).calls({ id: server.id, query: { saved, limit: MAX_PAGE_SIZE } });
const { data: pages, error } = useQuery({
  key: ['tester', 'calls', server.id],
  query: () => Promise.all([list(true), list(false)]),
});
const calls = computed(() => pages.value?.flatMap(({ data }) => data));

const describe = ({ id, savedName, toolName, startedAt }: CallSummary) => ({
  id,
  title: savedName ?? toolName,
  detail: savedName ? toolName : formatTime(startedAt),
});
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <ItemBrowser v-else-if="calls?.length" :label="common('tab.history')" :items="calls" :describe>
    <template #badge="{ item }">
      <Bookmark v-if="item.savedName" class="size-3.5 text-accent" />
      <CallStatus :status="item.status" />
    </template>
    <template #default="{ id }"><CallPane :call-id="id" /></template>
  </ItemBrowser>
  <EmptyState v-else-if="calls" :icon="History" :title="t('noCalls')" :text="t('noCallsText')" />
</template>
