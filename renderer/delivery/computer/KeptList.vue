<script setup lang="ts">
import { ArchiveRestore, Trash2 } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import ListRow from '#renderer/platform/ListRow.vue';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { useWholeList } from '#renderer/platform/whole-list.ts';
import FileBrowser from '#renderer/registry/files/FileBrowser.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { toast } from '#renderer/ui/toast.ts';
import { api } from '../api.ts';
import { fileSetOf, folderFiles } from './folder-files.ts';
import { t } from './words.ts';

const { data, error } = useQuery({
  key: ['installs', 'kept'],
  query: () => api.computer.kept({}),
  staleTime: 0,
});
const list = useWholeList(() => data.value?.kept);
const wanted = useUrlValue('kept');
const open = computed(() => list.rowAt(Math.max(0, list.indexOf(wanted.value))));
const { data: files } = useQuery({
  key: () => ['kept', open.value?.id ?? ''],
  query: async () => fileSetOf(undefined, await folderFiles(open.value?.content ?? '')),
  enabled: () => open.value !== undefined,
});

const isDeleting = ref(false);
const restoring = useQuickAction(async (id: string) => {
  const { kept } = await api.computer.restore({ id });
  toast(t(kept ? 'restoredAndKept' : 'restored'));
});
</script>

<template>
  <ErrorNotice :error class="m-3" />
  <EmptyState
    v-if="list.isEmpty"
    :icon="ArchiveRestore"
    :title="t('noneKept')"
    :text="t('keptText')"
  />
  <SplitPanes v-else-if="open" name="library" :first-percent="30">
    <template #first>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('kept')"
        :row-height="52"
        :open-id="open.id"
        @open="wanted = $event"
      >
        <ListRow
          :to="{ query: { tab: 'kept', kept: row.id } }"
          :open="row.id === open.id"
          class="flex h-13 flex-col justify-center border-b"
        >
          <PathLabel :path="row.label" class="font-medium" />
          <span class="text-xs text-muted"
            >{{ t(`kept.${row.reason}`) }} · <TimeAgo :time="row.keptAt"
          /></span>
        </ListRow>
      </SelectableList>
    </template>
    <header class="toolbar flex-nowrap px-4">
      <h2 class="mr-auto flex min-w-0 font-semibold"><PathLabel :path="open.label" /></h2>
      <AppButton variant="quiet" :icon="Trash2" :label="t('discard')" @click="isDeleting = true" />
      <AppButton variant="primary" :busy="restoring.busy" @click="restoring.run(open.id)">{{
        t('restore')
      }}</AppButton>
    </header>
    <FileBrowser v-if="files" :files first-view="source" />
    <ConfirmDialog
      v-if="isDeleting"
      :title="t('discardTitle', { path: open.label })"
      :confirm="t('discard')"
      :action="() => api.computer.discard({ id: open?.id ?? '' })"
      destructive
      @close="isDeleting = false"
    >
      <p>{{ t('discardText') }}</p>
    </ConfirmDialog>
  </SplitPanes>
</template>
