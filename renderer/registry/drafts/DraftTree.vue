<script setup lang="ts">
import { FilePlus, Pencil, Trash2, Upload } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { computed, shallowRef, toRef, useTemplateRef } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import type { Draft } from '#shared/registry/drafts/schemas.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import { groupByPath } from '#shared/registry/findings/repeats.ts';
import { isMainFile } from '#shared/registry/kinds/kind.ts';
import FileTree from '../files/FileTree.vue';
import type { TreeRow } from '../files/tree.ts';
import FindingCounts from '../findings/FindingCounts.vue';
import { addFiles, isAt, moved } from './file-changes.ts';
import PathDialog from './PathDialog.vue';
import ReplaceGuard from './ReplaceGuard.vue';
import { useTreeDrops } from './tree-drops.ts';
import { t } from './words.ts';
import type { WorkingCopy } from './working-copy.ts';

const { copy, openPath, findings, dropZone } = defineProps<{
  draft: Draft;
  copy: WorkingCopy;
  openPath: string;
  findings: Finding[];
  dropZone: HTMLElement | null;
}>();
const emit = defineEmits<{ open: [path: string]; edit: [path: string] }>();

const paths = computed(() => copy.files.map(({ path }) => path));
/** The last main file cannot be moved or removed. A plugin may have several manifests. */
const fixedPath = computed(() => {
  const [main, other] = paths.value.filter((path) => isMainFile(copy.kind(), path));
  return other ? undefined : main;
});
const findingsByPath = computed(() => groupByPath(findings));
const dialog = shallowRef<{ kind: 'create' | 'move' | 'remove'; path: string }>();

async function create(path: string) {
  await addFiles(copy, [{ path, content: new Blob() }]);
  emit('edit', path);
}

function move(from: string, to: string) {
  const followed = isAt(from)({ path: openPath }) && to + openPath.slice(from.length);
  copy.setFiles(moved(copy.files, from, to));
  if (followed) emit('open', followed);
}

function remove(path: string) {
  copy.setFiles(copy.files.filter((file) => !isAt(path)(file)));
}

const guard = useTemplateRef('guard');
const drops = useTreeDrops(
  toRef(() => dropZone),
  copy,
  move,
  (replaced) => guard.value?.mayReplace(replaced),
);
const picker = useFileDialog({ reset: true });
picker.onChange((files) => {
  if (files?.length) {
    void drops.adding.run([...files].map((file) => ({ path: file.name, content: file })));
  }
});

function askAboutFocused(kind: 'move' | 'remove', { target }: KeyboardEvent) {
  const path = (target as Element).closest<HTMLElement>('[data-path]')?.dataset.path;
  if (path && path !== fixedPath.value) dialog.value = { kind, path };
}

function entriesFor({ path, isFolder }: TreeRow) {
  const show =
    (kind: 'create' | 'move' | 'remove', at = path) =>
    () =>
      (dialog.value = { kind, path: at });
  return [
    isFolder && { label: t('newFileHere'), icon: FilePlus, run: show('create', `${path}/`) },
    { label: t('move'), icon: Pencil, run: show('move') },
    { label: t('remove'), icon: Trash2, run: show('remove'), destructive: true },
  ];
}
</script>

<template>
  <div class="toolbar flex-nowrap gap-0 pr-1">
    <h2 class="mr-auto text-xs font-semibold">{{ t('files') }}</h2>
    <AppButton
      variant="quiet"
      :icon="FilePlus"
      :label="t('newFile')"
      @click="dialog = { kind: 'create', path: '' }"
    />
    <AppButton
      variant="quiet"
      :icon="Upload"
      :label="t('upload')"
      :busy="drops.adding.busy"
      @click="picker.open()"
    />
  </div>
  <FileTree
    v-slot="{ row }"
    :paths
    :open-path
    draggable
    :drop-path="drops.overPath"
    :class="{ 'ring-2 ring-accent ring-inset': drops.overPath === '' }"
    @open="emit('open', $event)"
    @pick="emit('edit', $event)"
    @keydown.f2="askAboutFocused('move', $event)"
    @keydown.delete="askAboutFocused('remove', $event)"
  >
    <FindingCounts
      v-if="!row.isFolder"
      :counts="countFindings(findingsByPath.get(row.path) ?? [])"
    />
    <span
      v-if="row.path !== fixedPath"
      class="flex w-0 overflow-hidden group-focus-within:w-auto group-hover:w-auto has-data-[state=open]:w-auto"
    >
      <MenuButton small :label="t('actionsFor', { path: row.path })" :entries="entriesFor(row)" />
    </span>
  </FileTree>
  <p class="px-3 py-2 text-xs text-muted">{{ t('dropHint') }}</p>

  <ReplaceGuard ref="guard" :draft :copy />
  <PathDialog
    v-if="dialog?.kind === 'create'"
    :title="t('newFile')"
    :confirm="t('create')"
    :initial="dialog.path"
    :result-of="(path) => [...copy.files, { path, size: 0 }]"
    :apply="create"
    @close="dialog = undefined"
  />
  <PathDialog
    v-else-if="dialog?.kind === 'move'"
    :title="t('moveTitle', { path: dialog.path })"
    :confirm="t('confirmMove')"
    :initial="dialog.path"
    :result-of="moved.bind(null, copy.files, dialog.path)"
    :apply="move.bind(null, dialog.path)"
    @close="dialog = undefined"
  />
  <ConfirmDialog
    v-else-if="dialog"
    :title="t('removeTitle', { path: dialog.path })"
    :confirm="t('confirmRemove')"
    destructive
    :action="remove.bind(null, dialog.path)"
    @close="dialog = undefined"
  >
    <p>{{ t('removeText', { count: copy.files.filter(isAt(dialog.path)).length }) }}</p>
  </ConfirmDialog>
</template>
