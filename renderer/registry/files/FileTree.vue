<!-- `]` and `[` move between files from anywhere, the arrow keys from within the tree. -->
<script setup lang="ts">
import { ChevronDown, ChevronRight, File } from '@lucide/vue';
import { computed, reactive, useTemplateRef, watch } from 'vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { treeRows, type TreeRow } from './tree.ts';
import { t } from './words.ts';

const { paths, openPath } = defineProps<{
  paths: string[];
  openPath?: string;
  draggable?: boolean;
  /** The row that something is being dragged over. */
  dropPath?: string;
}>();
const emit = defineEmits<{
  open: [path: string];
  /** Emitted along with `open`, for a file that is clicked and not just moved to. */
  pick: [path: string];
}>();
defineSlots<{ default(props: { row: TreeRow }): unknown }>();

const closed = reactive(new Set<string>());
const allRows = computed(() => treeRows(paths));
const rows = computed(() =>
  allRows.value.filter(({ path }) => !parentsOf(path).some((folder) => closed.has(folder))),
);
const source = computed(() => ({
  total: rows.value.length,
  rowAt: (index: number) => rows.value[index],
}));
const isOpen = ({ path, isFolder }: TreeRow) => !isFolder && path === openPath;

function choose({ path, isFolder }: TreeRow) {
  if (isFolder) {
    if (!closed.delete(path)) closed.add(path);
    return;
  }
  emit('open', path);
  emit('pick', path);
}

function move(step: number) {
  const files = allRows.value.filter(({ isFolder }) => !isFolder);
  const next = files[files.findIndex(isOpen) + step];
  if (next) emit('open', next.path);
}
useShortcuts({ ']': () => move(1), '[': () => move(-1) });

const list = useTemplateRef('list');
watch(
  () => openPath,
  (path = '') => {
    for (const folder of parentsOf(path)) closed.delete(folder);
    list.value?.reveal(rows.value.findIndex(isOpen));
  },
  { flush: 'post' },
);
</script>

<template>
  <VirtualList
    ref="list"
    v-slot="{ row }"
    :source
    :label="t('files')"
    :row-height="26"
    class="py-1"
    @keydown.down.prevent="move(1)"
    @keydown.up.prevent="move(-1)"
  >
    <div
      :data-path="row.path"
      :data-folder="row.isFolder || undefined"
      class="group @container flex h-6.5 items-center gap-1.5 pr-2"
      :class="[
        isOpen(row) ? 'bg-selected' : 'hover:bg-hover',
        { 'ring-2 ring-accent ring-inset': row.path === dropPath },
      ]"
      :draggable
    >
      <button
        class="flex h-full min-w-0 flex-1 items-center gap-1.5 overflow-hidden"
        :style="{ paddingLeft: `${12 + Math.min(row.depth, 8) * 12}px` }"
        :tabindex="row.isFolder || isOpen(row) ? 0 : -1"
        :aria-label="row.path"
        :aria-current="isOpen(row)"
        :aria-expanded="row.isFolder ? !closed.has(row.path) : undefined"
        @click="choose(row)"
      >
        <component
          :is="row.isFolder ? (closed.has(row.path) ? ChevronRight : ChevronDown) : File"
          class="size-3.5 text-muted"
        />
        <PathLabel :path="row.name" />
      </button>
      <slot :row />
    </div>
  </VirtualList>
</template>
