<script setup lang="ts">
import { Archive } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import ListRow from '#renderer/platform/ListRow.vue';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { personName } from '#renderer/platform/person-name.ts';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { ITEM_STATUSES } from '#shared/registry/submissions/status.ts';
import { api } from '../api.ts';
import KindBadge from '../kinds/KindBadge.vue';
import ItemStatusBadge from './ItemStatusBadge.vue';
import ReviewHeading from './ReviewHeading.vue';
import ReviewPane from './ReviewPane.vue';
import { keepUnsent } from './thread/unsent.ts';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

keepUnsent();

const DONE = ITEM_STATUSES.filter((status) => status !== 'pending');

const [q, filter] = [useUrlValue('q'), useUrlValue('status')];
// CI pushes on every commit, so unchanged items would drown the rest.
const statuses = computed(() =>
  DONE.filter((status) =>
    filter.value ? [status, 'all'].includes(filter.value) : status !== 'unchanged',
  ),
);
const list = usePagedList(
  () => ['submissions', 'processed', q.value, statuses.value],
  (page) =>
    api.submissions.list({
      query: { ...page, status: statuses.value, q: q.value, sort_by: 'updated_at' },
    }),
);
const { linkTo, open, openNext } = useOpenRow(list, () => id, ['q', 'status'], {
  followsSearch: true,
});
</script>

<template>
  <SplitPanes name="list" :first-percent="24">
    <template #first>
      <ReviewHeading list="processed" />
      <div class="toolbar gap-y-1.5 py-1.5">
        <SearchField v-model="q" :label="t('search')" class="w-full" />
        <SelectField v-model="filter" :label="t('statusFilter')" label-is="hidden" class="w-full">
          <option value="">{{ t('allButUnchanged') }}</option>
          <option value="all">{{ t('all') }}</option>
          <option v-for="status in DONE" :key="status" :value="status">
            {{ t(`status.${status}`) }}
          </option>
        </SelectField>
      </div>
      <p v-if="list.isEmpty && (q || filter)" class="p-4 text-center text-muted">
        {{ t('noMatches') }}
      </p>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('processed')"
        :row-height="52"
        :open-id="id"
        @open="open"
      >
        <ListRow
          :to="linkTo(row.id)"
          :open="row.id === id"
          class="grid h-13 grid-cols-[1fr_auto] content-center gap-x-2 gap-y-0.5 border-b"
        >
          <span class="truncate font-medium" :title="row.name">{{ row.name }}</span>
          <KindBadge :kind="row.kind" />
          <ItemStatusBadge :status="row.status" class="justify-self-end" />
          <span class="truncate text-xs text-muted">{{ personName(row.submitter) }}</span>
          <TimeAgo :time="row.updatedAt" class="justify-self-end text-xs text-muted" />
        </ListRow>
      </SelectableList>
    </template>
    <ReviewPane v-if="id" :item-id="id" @done="openNext" />
    <EmptyState
      v-else-if="list.isEmpty && !q && !filter"
      :icon="Archive"
      :title="t('processedEmpty')"
      :text="t('processedEmptyText')"
    >
      <RouterLink to="/inbox" class="link">{{ t('goToInbox') }}</RouterLink>
    </EmptyState>
  </SplitPanes>
</template>
