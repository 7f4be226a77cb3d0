<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { api } from '#renderer/app/api.ts';
import ListRow from '#renderer/app/ListRow.vue';
import { useOpenRow } from '#renderer/app/open-row.ts';
import { usePagedList } from '#renderer/app/paged-list.ts';
import SelectableList from '#renderer/app/SelectableList.vue';
import { useUrlValue } from '#renderer/app/url-state.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import FindingCounts from '../findings/FindingCounts.vue';
import KeyHandover from '../keys/KeyHandover.vue';
import EmptyInbox from './EmptyInbox.vue';
import ReviewPane from './ReviewPane.vue';
import SubmissionHeading from './SubmissionHeading.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const q = useUrlValue('q');
const list = usePagedList(
  () => ['submissions', 'pending', q.value],
  (page) => api.submissions.list({ query: { ...page, status: ['pending'], q: q.value } }),
);
const { linkTo, open, openNext } = useOpenRow(list, () => id, ['q']);
const isEmpty = computed(() => list.isEmpty && list.loaded && !q.value && !id);

// A key is shown only once, so another's push must not take it away. Its own shows that it was copied.
const made = shallowRef<{ id: string; key: string }>();
const isOwnPush = computed(() => list.rowAt(0)?.submitter.id === made.value?.id);
watch(isOwnPush, () => isOwnPush.value && (made.value = undefined));
</script>

<template>
  <EmptyInbox v-if="isEmpty" v-model:made="made" />
  <SplitPanes v-else name="list" :first-percent="24">
    <template #first>
      <div class="toolbar">
        <h1 class="text-base font-semibold">{{ t('inbox') }}</h1>
        <SearchField v-model="q" :label="t('search')" class="flex-1" />
      </div>
      <p v-if="list.isEmpty && q" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
      <SelectableList
        v-slot="{ row, index }"
        :list
        :label="t('inbox')"
        :row-height="32"
        :open-id="id"
        @open="open"
      >
        <SubmissionHeading
          v-if="list.rowAt(index - 1)?.submissionId !== row.submissionId"
          :item="row"
          :class="{ 'border-t': index > 0 }"
        />
        <ListRow :to="linkTo(row.id)" :open="row.id === id" class="flex h-8 items-center gap-2">
          <span class="flex-1 truncate font-medium" :title="row.name">{{ row.name }}</span>
          <FindingCounts :counts="row.findingCounts" />
          <span class="text-xs whitespace-nowrap text-muted">
            {{
              row.existing ? `v${row.existing.version} → v${row.existing.version + 1}` : t('new')
            }}
          </span>
        </ListRow>
      </SelectableList>
    </template>
    <ReviewPane v-if="id" :item-id="id" @done="openNext" />
  </SplitPanes>
  <AppDialog
    v-if="made && list.total > 0 && !isOwnPush"
    :title="t('newKey')"
    wide
    @close="made = undefined"
  >
    <KeyHandover :secret="made.key" />
  </AppDialog>
</template>
