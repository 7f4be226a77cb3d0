<!-- What a plugin holds. What runs by itself comes first, and a click opens a part's file. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { compareParts, type PartChange } from '#shared/registry/plugins/compare.ts';
import { PART_TYPES } from '#shared/registry/plugins/part-types.ts';
import type { CardPart } from '#shared/registry/plugins/schemas.ts';
import type { Place } from '#shared/registry/findings/finding.ts';
import { t as findingWords } from '../findings/words.ts';
import PartGroup from './PartGroup.vue';
import StartedPart from './StartedPart.vue';
import { countOfType, t } from './words.ts';

const { parts, publishedParts, paths, publishedPaths, folded } = defineProps<{
  parts: CardPart[];
  /** With these, each part says how it differs from the published version's. */
  publishedParts?: CardPart[];
  /** The files that can be opened, on the new side and on the old. */
  paths: Set<string | undefined>;
  publishedPaths: Set<string>;
  /** Starts with the counts alone. */
  folded?: boolean;
}>();
const emit = defineEmits<{ open: [place: Place & { removedLine?: number }] }>();

const entries = computed(() => compareParts(publishedParts ?? parts, parts));
const isStarted = ({ part }: PartChange) => Boolean(part.command ?? part.url ?? part.prompt);
const started = computed(() =>
  entries.value
    .filter(isStarted)
    .sort((a, b) => Number(a.change === 'unchanged') - Number(b.change === 'unchanged')),
);
const groups = computed(() =>
  PART_TYPES.map((type) => ({
    type,
    entries: entries.value.filter((entry) => entry.part.type === type && !isStarted(entry)),
  })).filter((group) => group.entries.length > 0),
);
const counts = computed(() =>
  PART_TYPES.flatMap((type) => {
    const { length } = parts.filter((part) => part.type === type);
    return length > 0 ? countOfType(type, length) : [];
  }).join(findingWords('comma')),
);
const formatCount = computed(() => new Set(parts.flatMap(({ formats }) => formats)).size);
const isSame = computed(
  () => publishedParts && entries.value.every(({ change }) => change === 'unchanged'),
);

const [isOpen, described] = [ref(!folded), ref(false)];
const leads = ({ part, change }: PartChange) =>
  (change === 'removed' ? publishedPaths : paths).has(part.path);
const open = ({ part: { path, line }, change }: PartChange) =>
  emit('open', change === 'removed' ? { path, removedLine: line } : { path, line });
</script>

<template>
  <section :aria-label="t('parts')" class="flex shrink-0 flex-col py-1.5">
    <div class="flex flex-wrap items-baseline gap-x-3 px-4 py-0.5 text-xs">
      <h3 class="text-sm font-semibold">{{ t('parts') }}</h3>
      <span class="text-muted">{{ counts || t('noParts') }}</span>
      <span v-if="isSame" class="text-muted">{{ t('sameParts') }}</span>
      <span v-if="entries.length > 0" class="ml-auto flex gap-3">
        <button
          v-if="isOpen && groups.length > 0"
          type="button"
          class="link"
          @click="described = !described"
        >
          {{ t(described ? 'hideDescriptions' : 'showDescriptions') }}
        </button>
        <button type="button" class="link" :aria-expanded="isOpen" @click="isOpen = !isOpen">
          {{ t(isOpen ? 'hideParts' : 'showParts') }}
        </button>
      </span>
    </div>
    <ul v-if="isOpen" class="max-h-[28vh] overflow-y-auto px-2">
      <li v-for="(entry, index) in started" :key="index">
        <button
          type="button"
          class="flex w-full items-start gap-2 rounded px-2 py-0.5 text-left enabled:hover:bg-hover"
          :disabled="!leads(entry)"
          @click="open(entry)"
        >
          <StartedPart :entry :format-count />
        </button>
      </li>
      <PartGroup
        v-for="group in groups"
        :key="group.type"
        v-bind="group"
        :described
        :leads
        @open="open"
      />
    </ul>
  </section>
</template>
