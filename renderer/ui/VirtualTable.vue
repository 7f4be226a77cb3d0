<!-- The slot gives one element with the role `cell` for each column. -->
<script setup lang="ts" generic="Row">
import VirtualList, { type RowSource } from './VirtualList.vue';

const { columns } = defineProps<{
  source: RowSource<Row>;
  label: string;
  rowHeight: number;
  /** Each width is a CSS grid track. */
  columns: { title: string; width: string; hideTitle?: boolean; note?: string }[];
}>();
defineSlots<{
  default(props: { row: Row }): unknown;
  /** What is shown below a column's title. */
  header?(props: { index: number }): unknown;
}>();

const ROW = 'grid items-center gap-x-4 border-b px-4 *:min-w-0';
const tracks = () => ({ gridTemplateColumns: columns.map(({ width }) => width).join(' ') });
</script>

<template>
  <div
    role="table"
    :aria-label="label"
    :aria-rowcount="source.total + 1"
    class="flex min-h-0 flex-1 flex-col"
  >
    <div
      role="rowgroup"
      class="shrink-0 scrollbar-gutter-stable overflow-hidden bg-panel text-xs text-muted"
    >
      <div role="row" :class="ROW" class="min-h-8 py-1" :style="tracks()">
        <div
          v-for="({ title, hideTitle, note }, index) in columns"
          :key="title"
          role="columnheader"
          class="truncate"
        >
          <span :class="{ 'sr-only': hideTitle, 'block font-medium text-ink': note }">{{
            title
          }}</span>{{ note }}
          <slot name="header" :index />
        </div>
      </div>
    </div>
    <VirtualList
      v-slot="{ row }"
      :source
      :label
      :row-height
      role="rowgroup"
      row-role="none"
      class="scrollbar-gutter-stable"
    >
      <div
        role="row"
        :class="ROW"
        class="py-1.5"
        :style="{ ...tracks(), minHeight: `${rowHeight}px` }"
      >
        <slot :row />
      </div>
    </VirtualList>
  </div>
</template>
