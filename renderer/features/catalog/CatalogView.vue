<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { api } from '#renderer/app/api.ts';
import ListRow from '#renderer/app/ListRow.vue';
import { useOpenRow } from '#renderer/app/open-row.ts';
import { usePagedList } from '#renderer/app/paged-list.ts';
import SelectableList from '#renderer/app/SelectableList.vue';
import { useUrlValue } from '#renderer/app/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import HighlightedText from '#renderer/ui/HighlightedText.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import ClientSetup from '../devices/ClientSetup.vue';
import SkillIcon from '../skills/SkillIcon.vue';
import CatalogPane from './CatalogPane.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const q = useUrlValue('q');
const list = usePagedList(
  () => ['skills', 'catalog-list', q.value],
  (page) => api.catalog.list({ query: { ...page, q: q.value } }),
);
const { linkTo, open } = useOpenRow(list, () => id, ['q']);
</script>

<template>
  <SplitPanes name="library" :first-percent="30">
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
          class="grid h-13 grid-cols-[auto_1fr] content-center items-center gap-x-2.5 border-b"
        >
          <SkillIcon :skill="row" class="row-span-2" />
          <span class="truncate font-medium">{{ row.name }}</span>
          <HighlightedText
            :parts="
              row.snippet?.parts ?? [
                { text: row.displayDescription || row.description, match: false },
              ]
            "
            class="truncate text-xs text-muted"
          />
        </ListRow>
      </SelectableList>
    </template>
    <CatalogPane v-if="id" :skill-id="id" />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="BookOpen"
      :title="t('empty')"
      :text="t('emptyText')"
      ><ClientSetup
    /></EmptyState>
  </SplitPanes>
</template>
