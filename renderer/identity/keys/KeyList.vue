<script setup lang="ts">
import { KeyRound, Plus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { PublishKey } from '#shared/identity/keys/routes.ts';
import { api } from '../api.ts';
import { AfterKeyDisabled } from '../extension-points.ts';
import KeyCells from './KeyCells.vue';
import KeyDialog from './KeyDialog.vue';
import { t } from './words.ts';

const list = usePagedList(
  () => ['keys'],
  (query) => api.keys.list({ query }),
);
const columns = computed(() => [
  { title: t('name'), width: '2fr' },
  { title: t('key'), width: '7.5rem' },
  { title: t('status'), width: '5rem' },
  { title: t('expiry'), width: '1fr' },
  { title: t('lastUsed'), width: '1fr' },
  { title: t('pushes'), width: '3.5rem' },
  { title: t('pending'), width: '3.5rem' },
  { title: t('actions'), width: '1.75rem', hideTitle: true },
]);

const editing = shallowRef<{ existing?: PublishKey }>();
const removing = shallowRef<PublishKey>();
const disabled = shallowRef<PublishKey>();
const remove = () => api.keys.remove({ id: removing.value?.id ?? '' });
</script>

<template>
  <div class="toolbar px-4">
    <h2 class="mr-auto text-muted">{{ t('title') }}</h2>
    <AppButton v-if="!list.isEmpty" variant="primary" :icon="Plus" @click="editing = {}">{{
      t('new')
    }}</AppButton>
  </div>
  <ErrorNotice :error="list.error" class="m-3" />
  <EmptyState v-if="list.isEmpty" :icon="KeyRound" :title="t('empty')" :text="t('emptyText')">
    <AppButton variant="primary" :icon="Plus" @click="editing = {}">{{ t('new') }}</AppButton>
  </EmptyState>
  <VirtualTable
    v-else
    v-slot="{ row }"
    :source="list"
    :label="t('title')"
    :row-height="48"
    :columns
  >
    <KeyCells
      :row
      @edit="editing = { existing: row }"
      @remove="removing = row"
      @disabled="disabled = $event"
    />
  </VirtualTable>

  <KeyDialog v-if="editing" :existing="editing.existing" @close="editing = undefined" />
  <AfterKeyDisabled
    v-if="disabled?.pendingCount"
    :publish-key="disabled"
    @close="disabled = undefined"
  />
  <ConfirmDialog
    v-if="removing"
    :title="t('removeTitle', { name: removing.name })"
    :confirm="t('confirmRemove')"
    destructive
    :action="remove"
    @close="removing = undefined"
  >
    <p>{{ t('removeText') }}</p>
  </ConfirmDialog>
</template>
