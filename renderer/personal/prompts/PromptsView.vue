<script setup lang="ts">
import { MessageSquareText, Plus } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import DisabledBadge from '#renderer/registry/entries/DisabledBadge.vue';
import type { Changes } from '#renderer/registry/entries/edits.ts';
import { NEW } from '#renderer/registry/entries/entry.ts';
import EntryList from '#renderer/registry/entries/EntryList.vue';
import LibraryPanes from '#renderer/registry/library/LibraryPanes.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { api } from '../api.ts';
import TextEditor from '../TextEditor.vue';
import PromptPane from './PromptPane.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const BLANK = { name: '', description: '', icon: '', text: '' };

const router = useRouter();
const q = useUrlValue('q');
const list = usePagedList(
  () => ['prompts', 'list', q.value],
  (page) => api.prompts.list({ query: { ...page, q: q.value } }),
);
const rows = useOpenRow(list, () => id, ['q']);

const add = () => router.push(rows.linkTo(NEW));
useShortcuts({ n: add });

const create = ({ name = '', text: content = '', description, icon }: Changes) =>
  api.prompts.create({ body: { name, content, description, icon } });
</script>

<template>
  <LibraryPanes :caption="t('caption')">
    <template #toolbar>
      <AppButton variant="primary" :icon="Plus" :label="t('add')" @click="add" />
    </template>
    <template #list>
      <EntryList
        :label="t('title')"
        :list
        :rows
        :open-id="id"
        :is-narrowed="q !== ''"
        :move="api.prompts.move"
      >
        <template #status="{ row }"><DisabledBadge :entry="row" /></template>
      </EntryList>
    </template>
    <TextEditor
      v-if="id === NEW"
      kind="prompt"
      :stored="BLANK"
      :save="create"
      @saved="rows.open"
      @cancel="rows.open('')"
    />
    <PromptPane v-else-if="id" :id :key="id" @gone="rows.openNext()" />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="MessageSquareText"
      :title="t('empty')"
      :text="t('emptyText')"
    >
      <AppButton variant="primary" :icon="Plus" @click="add">{{ t('addFirst') }}</AppButton>
    </EmptyState>
  </LibraryPanes>
</template>
