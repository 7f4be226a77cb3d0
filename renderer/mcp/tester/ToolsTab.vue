<script setup lang="ts">
import { CirclePause, Wrench } from '@lucide/vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import FindingCounts from '#renderer/registry/findings/FindingCounts.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import { descriptionOf } from '#shared/mcp/servers/tools.ts';
import type { InspectedTool } from '#shared/mcp/tester/schemas.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import { t as common } from '../servers/words.ts';
import ItemBrowser from './ItemBrowser.vue';
import { useTester } from './tester.ts';
import ToolPane from './ToolPane.vue';
import { t } from './words.ts';

defineProps<{ server: McpServer }>();

const tester = useTester();
const describe = ({ name, definition }: InspectedTool) => ({
  id: name,
  title: name,
  detail: descriptionOf(definition),
});
</script>

<template>
  <ErrorNotice v-if="tester.toolsError" :error="tester.toolsError" class="m-3" />
  <ItemBrowser
    v-else-if="tester.tools?.length"
    :label="common('tab.tools')"
    :items="tester.tools"
    :describe
  >
    <template #badge="{ item }">
      <FindingCounts :counts="countFindings(item.warnings)" />
      <StatusBadge v-if="item.held" tone="warning" :icon="CirclePause">{{ t('held') }}</StatusBadge>
    </template>
    <template #default="{ item }"><ToolPane :tool="item" /></template>
  </ItemBrowser>
  <EmptyState
    v-else-if="tester.tools"
    :icon="Wrench"
    :title="common('noTools')"
    :text="server.lastSyncedAt ? undefined : common('noToolsText')"
  />
</template>
