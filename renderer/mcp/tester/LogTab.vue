<script setup lang="ts">
import { ArrowDownLeft, ArrowUpRight, Download, Globe, ScrollText, Terminal } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, reactive, ref } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { revealControls } from '#renderer/ui/format.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import TextField from '#renderer/ui/TextField.vue';
import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import type { LogEntry } from '#shared/mcp/tester/schemas.ts';
import { parseExactly } from '#shared/platform/long-integers.ts';
import { testerApi } from '../servers/server-routes.ts';
import { asJson } from './content.ts';
import TextBlock from './TextBlock.vue';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();

const ICONS = {
  sent: ArrowUpRight,
  received: ArrowDownLeft,
  http: Globe,
  stdout: Terminal,
  stderr: Terminal,
};

let known: LogEntry[] = [];
/** Asks only for what is new. The last known entry comes again, unless this is another connection's log. */
async function readLog() {
  const read = async (after = 0) =>
    (await testerApi(server.id).log({ id: server.id, query: { after } })).entries;
  const [earlier, last] = [known.slice(0, -1), known.at(-1)];
  const fresh = await read(last && last.id - 1);
  const goesOn = !last || fresh[0]?.createdAt === last.createdAt;
  return (known = goesOn ? [...earlier, ...fresh].slice(-MCP_LIMITS.logEntries) : await read());
}
const { data: entries, error } = useQuery({ key: ['tester', 'log', server.id], query: readLog });

const [filter, unfolded] = [ref(''), reactive(new Set<number>())];
const shown = computed(() => {
  const wanted = filter.value.trim().toLowerCase();
  return entries.value?.filter(({ summary, text }) =>
    (summary + text).toLowerCase().includes(wanted),
  );
});
const clock = new Intl.DateTimeFormat('en-GB', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
});

function indented(text: string) {
  try {
    return asJson(parseExactly(text));
  } catch {
    return text;
  }
}
const download = () => saveFile(new Blob([asJson(entries.value)]), 'mcp-log.json');
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="entries?.length">
    <div class="toolbar">
      <TextField
        v-model="filter"
        type="search"
        :label="t('filter')"
        label-is="hidden"
        :placeholder="t('filter')"
        class="w-56"
      />
      <span class="flex-1 text-xs text-muted">{{ t('logMasked') }}</span>
      <AppButton variant="quiet" :icon="Download" :label="t('download')" @click="download" />
    </div>
    <!-- The list is reversed, so that it stays scrolled to the end as entries come. -->
    <div class="flex min-h-0 flex-col-reverse overflow-y-auto">
      <ol :aria-label="t('log')" class="font-mono text-xs">
        <li v-for="{ id, kind, summary, text, createdAt } in shown" :key="id" class="border-b">
          <button
            :aria-expanded="unfolded.has(id)"
            class="flex h-7 w-full items-center gap-2 px-4 text-left hover:bg-hover"
            @click="unfolded.delete(id) || unfolded.add(id)"
          >
            <span class="text-muted">{{ clock.format(createdAt) }}</span>
            <component
              :is="ICONS[kind]"
              class="size-3.5"
              :class="kind === 'sent' ? 'text-accent' : 'text-muted'"
            />
            <span class="w-16 shrink-0 font-sans text-muted">{{ t(`log.${kind}`) }}</span>
            <span class="max-w-3/4 shrink-0 truncate">{{ revealControls(summary) }}</span>
            <span v-if="text !== summary" class="truncate text-muted">{{
              revealControls(text.slice(0, 200))
            }}</span>
          </button>
          <TextBlock v-if="unfolded.has(id)" :text="indented(text || summary)" class="px-4 pb-2" />
        </li>
      </ol>
    </div>
  </template>
  <EmptyState v-else-if="entries" :icon="ScrollText" :title="t('noLog')" :text="t('noLogText')" />
</template>
