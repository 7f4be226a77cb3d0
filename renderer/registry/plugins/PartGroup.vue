<!-- The parts of one type, by name. Those that changed come first, and are never folded away. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { PartChange } from '#shared/registry/plugins/compare.ts';
import type { PartType } from '#shared/registry/plugins/part-types.ts';
import type { CardPart } from '#shared/registry/plugins/schemas.ts';
import ChangeMark from './ChangeMark.vue';
import { PART_ICONS } from './part-icons.ts';
import { t, typeName } from './words.ts';

const { entries, described } = defineProps<{
  type: PartType;
  entries: PartChange[];
  /** Shows each part on a line of its own, with its description. */
  described: boolean;
  leads: (entry: PartChange) => boolean;
}>();
const emit = defineEmits<{ open: [entry: PartChange] }>();

const FIRST_NAMES = 16;

const showsAll = ref(false);
const shown = computed(() => {
  const changed = entries.filter(({ change }) => change !== 'unchanged');
  const all = [...changed, ...entries.filter(({ change }) => change === 'unchanged')];
  return showsAll.value || described ? all : all.slice(0, Math.max(FIRST_NAMES, changed.length));
});

function descriptionOf({ description, globs, formats }: CardPart): string {
  const forFiles = globs && t('forFiles', { globs: globs.join(', ') });
  const notes = [
    description?.replace(/\s+/g, ' '),
    forFiles,
    formats.length === 0 && t('notLoaded'),
  ];
  return revealControls(notes.filter(Boolean).join(' · '));
}
</script>

<template>
  <li class="flex items-start gap-2 px-2">
    <span class="flex w-32 shrink-0 items-center gap-2 py-0.5 text-muted">
      <component :is="PART_ICONS[type]" class="size-3.5" />{{ typeName(type, entries.length) }}
    </span>
    <ul class="-ml-1.5 flex min-w-0 flex-1" :class="described ? 'flex-col' : 'flex-wrap gap-x-1'">
      <li v-for="(entry, index) in shown" :key="index" class="flex max-w-full">
        <button
          type="button"
          class="flex min-w-0 items-baseline gap-1.5 rounded px-1.5 py-0.5 text-left enabled:hover:bg-hover"
          :title="descriptionOf(entry.part)"
          :disabled="!leads(entry)"
          @click="emit('open', entry)"
        >
          <bdi
            class="max-w-full shrink-0 truncate"
            :class="{ 'text-muted line-through': entry.change === 'removed' }"
            >{{ type === 'command' ? '/' : '' }}{{ revealControls(entry.part.name) }}</bdi
          >
          <ChangeMark :change="entry.change" />
          <span v-if="described" class="truncate text-xs text-muted">{{
            descriptionOf(entry.part)
          }}</span>
        </button>
      </li>
      <li v-if="shown.length < entries.length" class="px-1.5 py-0.5">
        <button type="button" class="link" @click="showsAll = true">
          {{ t('more', { count: entries.length - shown.length }) }}
        </button>
      </li>
    </ul>
  </li>
</template>
