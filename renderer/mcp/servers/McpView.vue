<script setup lang="ts">
import { FileInput, FileOutput, Plug, Plus } from '@lucide/vue';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import EntryList from '#renderer/registry/entries/EntryList.vue';
import LibraryPanes from '#renderer/registry/library/LibraryPanes.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { addressOf } from '#shared/mcp/servers/target.ts';
import { api } from '../api.ts';
import ClientConfig from '../config/ClientConfig.vue';
import ImportDialog from '../config/ImportDialog.vue';
import ServerDialog from '../form/ServerDialog.vue';
import ServerPane from './ServerPane.vue';
import ServerStatus from './ServerStatus.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const router = useRouter();
const q = useUrlValue('q');
const list = usePagedList(
  () => ['mcp', 'list', q.value],
  (page) => api.mcp.list({ query: { ...page, q: q.value, sort_by: 'sort_order' } }),
);
const rows = useOpenRow(list, () => id, ['q', 'tab']);

const dialog = ref<'add' | 'import' | 'export'>();
useShortcuts({ n: () => (dialog.value = 'add') });
</script>

<template>
  <LibraryPanes :caption="t('caption')">
    <template #toolbar>
      <MenuButton
        :label="t('transfer')"
        :entries="[
          { label: t('import'), icon: FileInput, run: () => (dialog = 'import') },
          { label: t('exportAll'), icon: FileOutput, run: () => (dialog = 'export') },
        ]"
      />
      <AppButton variant="primary" :icon="Plus" :label="t('add')" @click="dialog = 'add'" />
    </template>
    <template #list>
      <EntryList
        :label="t('title')"
        :list
        :rows
        :open-id="id"
        :is-narrowed="q !== ''"
        :move="api.mcp.move"
      >
        <template #status="{ row }"><ServerStatus :server="row" /></template>
        <template #detail="{ row }">{{ addressOf(row) }}</template>
      </EntryList>
    </template>
    <ServerPane v-if="id" :key="id" :server-id="id" @gone="rows.openNext()" />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="Plug"
      :title="t('empty')"
      :text="t('emptyText')"
    >
      <AppButton variant="primary" :icon="Plus" @click="dialog = 'add'">{{
        t('addFirst')
      }}</AppButton>
      <AppButton :icon="FileInput" @click="dialog = 'import'">{{ t('import') }}</AppButton>
    </EmptyState>
  </LibraryPanes>

  <ServerDialog
    v-if="dialog === 'add'"
    @added="router.push(`/mcp/${$event}`)"
    @close="dialog = undefined"
  />
  <ImportDialog v-if="dialog === 'import'" @close="dialog = undefined" />
  <AppDialog v-if="dialog === 'export'" :title="t('exportTitle')" wide @close="dialog = undefined">
    <ClientConfig source="mcp" />
  </AppDialog>
</template>
