<!-- Draws only the rows in view. A row that is not loaded yet is a blank of the usual height. -->
<script setup lang="ts" generic="Row">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef, watch, type ComponentPublicInstance } from 'vue';

export interface RowSource<Row> {
  total: number;
  rowAt(index: number): Row | undefined;
  /** Called with the first row in view, so that the rows around it can be loaded. */
  scrolledTo?(index: number): void;
}

const {
  source,
  rowHeight,
  role = 'list',
  rowRole = 'listitem',
} = defineProps<{
  source: RowSource<Row>;
  label: string;
  rowHeight: number;
  role?: string;
  rowRole?: string;
}>();
defineSlots<{ default(props: { row: Row; index: number }): unknown }>();

const scroller = useTemplateRef('scroller');
const virtualizer = useVirtualizer(
  computed(() => ({
    count: source.total,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 6,
  })),
);
const visible = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .map(({ index, start }) => ({ index, start, row: source.rowAt(index) })),
);

watch(
  () => visible.value[0]?.index ?? 0,
  (index) => source.scrolledTo?.(index),
);

function measure(element: Element | ComponentPublicInstance | null) {
  virtualizer.value.measureElement(element as Element | null);
}

function reveal(index: number) {
  if (index >= 0) virtualizer.value.scrollToIndex(index);
}
defineExpose({ reveal });
</script>

<template>
  <div ref="scroller" :role :aria-label="label" tabindex="0" class="min-h-0 flex-1 overflow-y-auto">
    <div class="relative" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, row } in visible"
        :key="index"
        :ref="measure"
        :role="rowRole"
        :data-index="index"
        class="absolute inset-x-0 top-0"
        :style="{ transform: `translateY(${start}px)` }"
      >
        <slot v-if="row" :row :index />
        <div v-else class="flex items-center px-3" :style="{ height: `${rowHeight}px` }">
          <div class="h-2.5 w-2/5 rounded bg-hover" />
        </div>
      </div>
    </div>
  </div>
</template>
