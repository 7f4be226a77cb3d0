<!-- A paged list with one open row. J and K move from anywhere, the arrow keys from within it. -->
<script setup lang="ts" generic="Row extends { id: string }">
import { useTemplateRef, watch } from 'vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';
import ErrorNotice from './ErrorNotice.vue';
import type { PagedList } from './paged-list.ts';

const { list, openId } = defineProps<{
  list: PagedList<Row>;
  label: string;
  rowHeight: number;
  openId?: string;
}>();
const emit = defineEmits<{ open: [id: string] }>();
defineSlots<{ default(props: { row: Row; index: number }): unknown }>();

const view = useTemplateRef('view');
defineExpose({ reveal: (index: number) => view.value?.reveal(index) });

function move(step: number) {
  const index = list.indexOf(openId);
  const row = list.rowAt(index < 0 ? list.firstLoaded : index + step);
  if (row) emit('open', row.id);
}

useShortcuts({ j: () => move(1), k: () => move(-1) });

// A row that a link or the jump dialog opens may lie far from those that are loaded.
let revealed: string | undefined;
watch(
  [() => openId, () => list.loaded],
  async ([id]) => {
    if (!id || !list.loaded || id === revealed) return;
    revealed = id;
    const isFar = list.indexOf(id) < 0 && list.total > MAX_PAGE_SIZE;
    const index = isFar ? await list.search(id).catch(() => -1) : list.indexOf(id);
    if (id === openId) view.value?.reveal(index);
  },
  { immediate: true, flush: 'post' },
);
</script>

<template>
  <ErrorNotice :error="list.error" class="m-2" />
  <LoadingBar v-if="!list.loaded && !list.error" />
  <VirtualList
    ref="view"
    v-slot="{ row, index }"
    data-results
    :source="list"
    :label
    :row-height
    @keydown.down.prevent="move(1)"
    @keydown.up.prevent="move(-1)"
  >
    <slot :row :index />
  </VirtualList>
</template>
