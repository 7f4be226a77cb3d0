<!-- A list of named entries with one open. With `move`, its rows can be put in order. -->
<script setup lang="ts" generic="Row extends ListedEntry">
import { useTemplateRef } from 'vue';
import type { RouteLocationRaw } from 'vue-router';
import ListRow from '#renderer/platform/ListRow.vue';
import type { PagedList } from '#renderer/platform/paged-list.ts';
import SelectableList from '#renderer/platform/SelectableList.vue';
import HighlightedText from '#renderer/ui/HighlightedText.vue';
import OtherMatches from '../library/OtherMatches.vue';
import SkillIcon from '../skills/SkillIcon.vue';
import type { ListedEntry } from './entry.ts';
import { useReordering, type Move } from './reordering.ts';
import { t } from './words.ts';

const { list, openId, move, isNarrowed } = defineProps<{
  label: string;
  list: PagedList<Row>;
  rows: { linkTo: (id: string) => RouteLocationRaw; open: (id: string) => unknown };
  openId?: string;
  move?: Move;
  /** A search or a filter hides some rows. */
  isNarrowed: boolean;
  /** Stands for an empty name. */
  unnamed?: string;
}>();
defineSlots<Partial<Record<'icon' | 'status' | 'detail', (props: { row: Row }) => unknown>>>();

const view = useTemplateRef('view');
const dragging = useReordering({
  list,
  move: () => (isNarrowed ? undefined : move),
  openId: () => openId,
  reveal: (index): void => view.value?.reveal(index),
});

const detailOf = ({ snippet, displayDescription, description = '' }: Row) =>
  snippet?.parts ?? [{ text: displayDescription || description, match: false }];
</script>

<template>
  <template v-if="list.isEmpty && isNarrowed"
    ><p class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
    <OtherMatches v-if="$route.query.q && $route.meta.place === 'library'"
  /></template>
  <SelectableList
    ref="view"
    v-slot="{ row }"
    :list
    :label
    :row-height="52"
    :open-id
    @open="rows.open"
  >
    <ListRow
      :to="rows.linkTo(row.id)"
      :open="row.id === openId"
      class="relative flex h-13 items-center gap-2.5 border-b"
      v-bind="dragging(row.id)"
    >
      <slot name="icon" :row><SkillIcon :skill="row" /></slot>
      <span class="flex min-w-0 flex-1 flex-col">
        <span class="flex items-center gap-1.5">
          <span class="mr-auto truncate font-medium">{{ row.name || unnamed }}</span>
          <slot name="status" :row />
        </span>
        <span class="truncate text-xs text-muted">
          <slot name="detail" :row><HighlightedText :parts="detailOf(row)" /></slot>
        </span>
      </span>
    </ListRow>
  </SelectableList>
</template>
