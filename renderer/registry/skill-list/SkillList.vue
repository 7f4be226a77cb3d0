<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { PagedList } from '#renderer/platform/paged-list.ts';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { highlighterOf } from '#shared/registry/search/highlight.ts';
import { termsOf } from '#shared/registry/search/terms.ts';
import type { ListedSkill } from '#shared/registry/skills/schemas.ts';
import { api } from '../api.ts';
import { useReordering } from '../entries/reordering.ts';
import type { Filters } from './filters.ts';
import { useWords } from './kind-words.ts';
import type { Selection } from './selection.ts';
import SkillRow from './SkillRow.vue';

const { list, filters, selection, openId } = defineProps<{
  list: PagedList<ListedSkill>;
  filters: Filters;
  selection: Selection;
  openId?: string;
}>();
const emit = defineEmits<{ open: [id: string] }>();

const t = useWords();

const highlight = computed(() => highlighterOf(termsOf(filters.q)).highlight);

const view = useTemplateRef('view');
const dragging = useReordering({
  list,
  move: () => (filters.canReorder ? api.organize.move : undefined),
  openId: () => openId,
  reveal: (index): void => view.value?.reveal(index),
});

/** As in a file manager, a first Ctrl-click adds to the row that is open. */
function add(skill: ListedSkill, index: number) {
  if (selection.skills.length === 0 && skill.id !== openId) tickOpen();
  selection.toggle(skill, index);
}

function tickOpen() {
  const skill = list.rowAt(list.indexOf(openId));
  if (skill) selection.toggle(skill, list.indexOf(openId));
}

useShortcuts({ x: tickOpen });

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
      ref="view"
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
        v-bind="dragging(row.id)"
        @open="show(row.id)"
        @tick="selection.toggle(row, index)"
        @add="add(row, index)"
        @extend="selection.extendTo(index, list.indexOf(openId))"
      />
    </SelectableList>
  </div>
</template>
