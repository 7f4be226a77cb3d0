<script setup lang="ts">
import { FolderGit2 } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import ListRow from '#renderer/platform/ListRow.vue';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { api } from '../api.ts';
import QuickAddress from './choose/QuickAddress.vue';
import SourcePane from './SourcePane.vue';
import SourceState from './SourceState.vue';
import FollowOffersLink from './upstream/FollowOffersLink.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const q = useUrlValue('q');
const list = usePagedList(
  () => ['sources', 'list', q.value],
  (page) => api.sources.list({ query: { ...page, q: q.value } }),
);
const { linkTo, open, openNext } = useOpenRow(list, () => id, ['q'], { followsSearch: true });
</script>

<template>
  <EmptyState
    v-if="list.isEmpty && list.loaded && !q && !id"
    :icon="FolderGit2"
    :title="t('empty')"
    :text="t('emptyText')"
  >
    <div class="flex w-full max-w-lg flex-col items-center gap-4">
      <QuickAddress />
      <FollowOffersLink />
      <RouterLink to="/sources?tab=keys" class="link">{{ t('emptyKeys') }}</RouterLink>
    </div>
  </EmptyState>
  <LoadingBar v-else-if="!id && list.isUnknown" />
  <SplitPanes v-else name="sources" :first-percent="27">
    <template #first>
      <div class="toolbar"><SearchField v-model="q" :label="t('search')" class="w-full" /></div>
      <p v-if="list.isEmpty && q" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('tab.followed')"
        :row-height="52"
        :open-id="id"
        @open="open"
      >
        <ListRow
          :to="linkTo(row.id)"
          :open="row.id === id"
          class="grid h-13 grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-2 border-b"
        >
          <span class="col-span-2 truncate font-medium" :title="row.name">{{ row.name }}</span>
          <SourceState :source="row" />
          <TimeAgo v-if="row.checkedAt" :time="row.checkedAt" class="text-xs text-muted" />
        </ListRow>
      </SelectableList>
      <FollowOffersLink class="border-t px-3 py-2 text-left text-xs" />
    </template>
    <SourcePane v-if="id" :id :key="id" @gone="openNext()" />
  </SplitPanes>
</template>
