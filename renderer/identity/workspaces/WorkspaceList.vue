<script setup lang="ts">
import { Pencil, Trash2, Users } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, shallowRef } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { personName } from '#renderer/platform/person-name.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { Workspace } from '#shared/identity/workspaces/routes.ts';
import { api } from '../api.ts';
import { describeCounts } from './item-counts.ts';
import { t } from './words.ts';
import WorkspaceDialog from './WorkspaceDialog.vue';

const list = usePagedList(
  () => ['accounts', 'workspaces'],
  (query) => api.workspaces.list({ query }),
);
const columns = computed(() => [
  { title: t('name'), width: '1fr' },
  { title: t('members'), width: '3fr' },
  { title: t('actions'), width: '1.75rem', hideTitle: true },
]);

const [editing, removing] = [shallowRef<Workspace>(), shallowRef<Workspace>()];
const entriesFor = (row: Workspace) => [
  { label: t('edit'), icon: Pencil, run: () => (editing.value = row) },
  { label: t('remove'), icon: Trash2, run: () => (removing.value = row), destructive: true },
];
const { data: counts, error } = useQuery({
  key: () => ['belongings', removing.value?.id ?? ''],
  query: () => api.workspaces.belongings({ id: removing.value?.id ?? '' }),
  enabled: () => removing.value !== undefined,
  gcTime: 0,
});
const items = computed(() => counts.value && describeCounts(counts.value));
const remove = () => api.workspaces.remove({ id: removing.value?.id ?? '' });
</script>

<template>
  <ErrorNotice :error="list.error" class="m-3" />
  <EmptyState v-if="list.isEmpty" :icon="Users" :title="t('empty')" :text="t('emptyText')" />
  <VirtualTable
    v-else
    v-slot="{ row }"
    :source="list"
    :label="t('title')"
    :row-height="42"
    :columns
  >
    <div role="cell" class="truncate font-medium">{{ row.name }}</div>
    <div role="cell" class="line-clamp-2 text-muted">
      {{ row.members.map(personName).join(', ') || t('nobody') }}
    </div>
    <div role="cell">
      <MenuButton :label="t('actionsFor', { name: row.name })" :entries="entriesFor(row)" />
    </div>
  </VirtualTable>

  <WorkspaceDialog v-if="editing" :existing="editing" @close="editing = undefined" />
  <ConfirmDialog
    v-if="removing"
    :title="t('removeTitle', { name: removing.name })"
    :confirm="t('confirmRemove')"
    destructive
    :disabled="!counts"
    :action="remove"
    @close="removing = undefined"
  >
    <AppNotice v-if="items" tone="warning">{{ t('removeTakes', { items }) }}</AppNotice>
    <p>{{ t('removeText') }}</p>
    <ErrorNotice :error />
  </ConfirmDialog>
</template>
