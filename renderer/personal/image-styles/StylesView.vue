<script setup lang="ts">
import { Palette, Plus } from '@lucide/vue';
import { ref } from 'vue';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import DisabledBadge from '#renderer/registry/entries/DisabledBadge.vue';
import EntryList from '#renderer/registry/entries/EntryList.vue';
import LibraryPanes from '#renderer/registry/library/LibraryPanes.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { api } from '../api.ts';
import StyleDialog from './StyleDialog.vue';
import StyleImage from './StyleImage.vue';
import StylePane from './StylePane.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const q = useUrlValue('q');
const list = usePagedList(
  () => ['image-styles', 'list', q.value],
  (page) => api.imageStyles.list({ query: { ...page, q: q.value } }),
);
const rows = useOpenRow(list, () => id, ['q']);

const isAdding = ref(false);
useShortcuts({ n: () => (isAdding.value = true) });
</script>

<template>
  <LibraryPanes :caption="t('caption')">
    <template #toolbar>
      <AppButton variant="primary" :icon="Plus" :label="t('add')" @click="isAdding = true" />
    </template>
    <template #list>
      <EntryList
        :label="t('title')"
        :list
        :rows
        :open-id="id"
        :is-narrowed="q !== ''"
        :move="api.imageStyles.move"
      >
        <template #icon="{ row }"><StyleImage :image-style="row" small /></template>
        <template #status="{ row }"><DisabledBadge :entry="row" /></template>
        <template #detail="{ row }">{{ row.hiddenPrompt }}</template>
      </EntryList>
    </template>
    <StylePane v-if="id" :id :key="id" @gone="rows.openNext()" />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="Palette"
      :title="t('empty')"
      :text="t('emptyText')"
    >
      <AppButton variant="primary" :icon="Plus" @click="isAdding = true">{{
        t('addFirst')
      }}</AppButton>
    </EmptyState>
  </LibraryPanes>
  <StyleDialog v-if="isAdding" @added="rows.open" @close="isAdding = false" />
</template>
