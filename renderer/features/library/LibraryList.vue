<script setup lang="ts">
import { computed } from 'vue';
import type { PagedList } from '#renderer/app/paged-list.ts';
import SelectableList from '#renderer/app/SelectableList.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { highlighterOf } from '#shared/search/highlight.ts';
import { termsOf } from '#shared/search/terms.ts';
import type { ListedSkill } from '#shared/skills/schemas.ts';
import type { Filters } from './filters.ts';
import { useReordering } from './reordering.ts';
import type { Selection } from './selection.ts';
import SkillRow from './SkillRow.vue';
import { t } from './words.ts';

const { list, filters, selection, openId } = defineProps<{
  list: PagedList<ListedSkill>;
  filters: Filters;
  selection: Selection;
  openId?: string;
}>();
const emit = defineEmits<{ open: [id: string] }>();

const highlight = computed(() => highlighterOf(termsOf(filters.q)).highlight);
const reordering = useReordering();

function nudge(step: 1 | -1) {
  const neighbour = list.rowAt(list.indexOf(openId) + step);
  if (!filters.canReorder || list.indexOf(openId) < 0 || !openId || !neighbour) return;
  void reordering.move.run(openId, step < 0 ? 'before' : 'after', neighbour.id);
}

function tickOpen() {
  const skill = list.rowAt(list.indexOf(openId));
  if (skill) selection.toggle(skill, list.indexOf(openId));
}

useShortcuts({ x: tickOpen, J: () => nudge(1), K: () => nudge(-1) });

function selectAll(event: KeyboardEvent) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  void selection.selectAll();
}

/** A plain click on a skill means that the user wants to see it, which a selection would hide. */
function show(id: string) {
  selection.clear();
  emit('open', id);
}
</script>

<template>
  <div class="flex min-h-0 flex-1 flex-col" @keydown.a="selectAll">
    <SelectableList
      v-slot="{ row, index }"
      :list
      :label="t('title')"
      :row-height="52"
      :open-id
      @open="emit('open', $event)"
    >
      <SkillRow
        :skill="row"
        :open="row.id === openId"
        :ticked="selection.has(row.id)"
        :highlight
        :reordering="filters.canReorder ? reordering : undefined"
        @open="show(row.id)"
        @tick="selection.toggle(row, index)"
        @extend="selection.extendTo(index, list.indexOf(openId))"
      />
    </SelectableList>
  </div>
</template>
