<!-- What approval would do beyond the diff. -->
<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { Review } from './review.ts';
import { t } from './words.ts';

const { review } = defineProps<{ review: Review }>();

const lines = computed(() => {
  const { name, renamed, target, warnings, earlierTarget, edits, files } = review.comparison;
  const isIdentical = target !== null && files.every(({ change }) => change === 'unchanged');
  const { from, to } = warnings?.declaredVersion ?? {};
  const versions = { from: from ?? t('noVersion'), to: to ?? t('noVersion') };
  const { merge } = review;
  const open = merge?.conflicts.filter(({ resolved }) => !resolved).length ?? 0;
  const since = { name, version: edits?.baseVersion ?? 0 };
  return [
    { when: merge, warns: false, text: t(edits?.olderCopy ? 'mergingCopy' : 'merging', since) },
    { when: open, warns: true, text: t('unresolved', { count: open }) },
    {
      when: edits && !merge,
      warns: true,
      text: t(edits?.olderCopy ? 'olderCopy' : edits?.baseVersion ? 'edits' : 'writtenHere', since),
    },
    {
      when: earlierTarget,
      warns: true,
      text: t('earlierTarget', { name: earlierTarget?.name ?? '' }),
    },
    { when: warnings?.unsavedEdits, warns: true, text: t('unsavedEdits', { name }) },
    {
      when: (isIdentical && !open) || (warnings?.newerVersion && !merge),
      warns: true,
      text: t(isIdentical ? 'identical' : 'newerVersion', { name, version: target?.version ?? 0 }),
    },
    { when: from !== to && !merge, warns: false, text: t('versionChanges', versions) },
    {
      when: from && from === to && !merge,
      warns: true,
      text: t('versionStays', { version: versions.to }),
    },
    { when: renamed, warns: false, text: t('renamed', { from: review.item.name, to: name }) },
  ].filter(({ when }) => when);
});
</script>

<template>
  <ul v-if="lines.length > 0" class="flex flex-wrap gap-x-4 gap-y-1">
    <li
      v-for="{ warns, text } in lines"
      :key="text"
      class="flex gap-1.5"
      :class="warns ? 'text-warning' : 'text-muted'"
    >
      <component :is="warns ? TriangleAlert : Info" class="mt-0.5 size-3.5" />
      {{ text }}
    </li>
  </ul>
</template>
