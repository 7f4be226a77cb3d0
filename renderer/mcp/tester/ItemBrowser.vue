<!-- A list that a server gave, beside its open item. -->
<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import ListRow from '#renderer/platform/ListRow.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { revealControls } from '#renderer/ui/format.ts';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import TextField from '#renderer/ui/TextField.vue';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { t } from './words.ts';

const { items, describe } = defineProps<{
  label: string;
  items: Item[];
  describe: (item: Item) => { id: string; title: string; detail: string };
}>();
defineSlots<{
  default(props: { item: Item; id: string }): unknown;
  badge?(props: { item: Item }): unknown;
}>();

const route = useRoute();
const [openId, filter] = [useUrlValue('item'), ref('')];
const rows = computed(() => items.map((item) => ({ item, ...describe(item) })));
const shown = computed(() => {
  const wanted = filter.value.trim().toLowerCase();
  return rows.value.filter(({ title, detail }) =>
    `${title}\n${detail}`.toLowerCase().includes(wanted),
  );
});
const open = computed(() => rows.value.find(({ id }) => id === openId.value) ?? rows.value[0]);

function move(step: number, view: { reveal(index: number): void } | null) {
  const index = shown.value.findIndex((row) => row === open.value) + step;
  const row = shown.value[index];
  if (!row) return;
  openId.value = row.id;
  view?.reveal(index);
}
const view = ref(null);
</script>

<template>
  <SplitPanes name="mcp-items" :first-percent="32">
    <template #first>
      <div class="toolbar">
        <TextField
          v-model="filter"
          type="search"
          :label="t('filter')"
          label-is="hidden"
          :placeholder="t('filter')"
          class="flex-1"
        />
      </div>
      <VirtualList
        ref="view"
        v-slot="{ row }"
        :source="{ total: shown.length, rowAt: (index: number) => shown[index] }"
        :label
        :row-height="48"
        @keydown.down.prevent="move(1, view)"
        @keydown.up.prevent="move(-1, view)"
      >
        <ListRow
          :to="{ query: { ...route.query, item: row.id }, replace: true }"
          :open="row === open"
          class="flex h-12 flex-col justify-center border-b"
        >
          <span class="flex items-center gap-1.5">
            <span class="mr-auto truncate font-medium">{{ revealControls(row.title) }}</span>
            <slot name="badge" :item="row.item" />
          </span>
          <span class="truncate text-xs text-muted">{{
            revealControls(row.detail.slice(0, 200))
          }}</span>
        </ListRow>
      </VirtualList>
    </template>
    <div v-if="open" :key="open.id" tabindex="0" class="min-h-0 flex-1 overflow-y-auto p-4">
      <div class="flex max-w-3xl flex-col gap-3"><slot :id="open.id" :item="open.item" /></div>
    </div>
  </SplitPanes>
</template>
