<!-- Every install that was reported, a machine's together. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import { api } from '../api.ts';
import { t as channelWords } from '../channels/words.ts';
import FirstMachine from './FirstMachine.vue';
import InstallCells from './InstallCells.vue';
import { t } from './words.ts';

const FILTERS = ['outdated', 'recalled', 'unpublished'] as const;

const [q, wantedState] = [useUrlValue('q'), useUrlValue('state')];
const state = computed(() => FILTERS.find((name) => name === wantedState.value));
const list = usePagedList(
  () => ['installs', 'all', q.value, state.value ?? ''],
  (page) => api.rollout.installs({ query: { ...page, q: q.value, state: state.value } }),
);
const { data: counts, error } = useQuery({
  key: ['installs', 'counts'],
  query: async () => (await api.rollout.installs({ query: { limit: 1 } })).counts,
});
const filters = computed(() => [
  { value: '', label: t('all') },
  ...FILTERS.map((value) => ({
    value,
    label: `${t(`state.${value}`)} ${counts.value?.[value] ?? 0}`,
  })),
]);
const columns = computed(() => [
  { title: channelWords('machine'), width: '1.3fr' },
  { title: channelWords('place'), width: '1.2fr' },
  { title: t('skill'), width: '1.2fr' },
  { title: channelWords('version'), width: '10.5rem' },
  { title: channelWords('reported'), width: '6rem' },
  { title: channelWords('forget'), width: '1.75rem', hideTitle: true },
]);
</script>

<template>
  <ErrorNotice :error="list.error ?? error" class="m-3" />
  <FirstMachine v-if="counts?.machines === 0" />
  <template v-else-if="counts">
    <div class="toolbar px-4">
      <SegmentedControl
        :model-value="state ?? ''"
        :label="t('show')"
        :options="filters"
        @update:model-value="wantedState = $event"
      />
      <p class="mr-auto ml-2 text-muted">{{ t('machineCount', { count: counts.machines }) }}</p>
      <SearchField v-model="q" :label="t('search')" class="w-64" />
    </div>
    <p v-if="list.isEmpty" class="flex-1 p-6 text-center text-muted">{{ t('noMatches') }}</p>
    <VirtualTable
      v-else
      v-slot="{ row }"
      :source="list"
      :label="t('machines')"
      :row-height="34"
      :columns
    >
      <InstallCells :row />
    </VirtualTable>
    <p class="border-t px-4 py-2 text-xs text-muted">{{ t('footnote') }}</p>
  </template>
  <LoadingBar v-else-if="!error" />
</template>
