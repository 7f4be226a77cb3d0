<script setup lang="ts">
import { Library } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { api } from '#renderer/app/api.ts';
import ListRow from '#renderer/app/ListRow.vue';
import { useOpenRow } from '#renderer/app/open-row.ts';
import { usePagedList } from '#renderer/app/paged-list.ts';
import SelectableList from '#renderer/app/SelectableList.vue';
import { useUrlValue } from '#renderer/app/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import PublishedBadge from './PublishedBadge.vue';
import SkillPane from './SkillPane.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const q = useUrlValue('q');
const list = usePagedList(
  () => ['skills', 'list', q.value],
  (page) => api.skills.list({ query: { ...page, q: q.value } }),
);
const { linkTo, open } = useOpenRow(list, () => id, ['q', 'tab']);
</script>

<template>
  <SplitPanes name="list" :first-percent="24">
    <template #first>
      <div class="toolbar">
        <h1 class="text-base font-semibold">{{ t('title') }}</h1>
        <SearchField v-model="q" :label="t('search')" class="flex-1" />
      </div>
      <p v-if="list.isEmpty && q" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('title')"
        :row-height="52"
        :open-id="id"
        @open="open"
      >
        <ListRow
          :to="linkTo(row.id)"
          :open="row.id === id"
          class="grid h-13 grid-cols-[1fr_auto] content-center gap-x-2 gap-y-0.5 border-b"
        >
          <span class="truncate font-medium">{{ row.name }}</span>
          <PublishedBadge :skill="row" compact />
          <span class="col-span-2 truncate text-xs text-muted">{{ row.description }}</span>
        </ListRow>
      </SelectableList>
    </template>
    <SkillPane v-if="id" :skill-id="id" />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="Library"
      :title="t('empty')"
      :text="t('emptyText')"
    >
      <RouterLink to="/inbox" class="link">{{ t('goToInbox') }}</RouterLink>
    </EmptyState>
  </SplitPanes>
</template>
