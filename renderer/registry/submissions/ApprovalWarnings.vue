<!-- What approval would do beyond the diff. -->
<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { useWords } from './kind-words.ts';
import { canMerge, revives, type Review } from './review.ts';

const { review } = defineProps<{ review: Review }>();

const t = useWords();

const lines = computed(() => {
  const { name, renamed, target, warnings, earlierTarget, edits, files, risk } = review.comparison;
  const isIdentical = target !== null && files.every(({ change }) => change === 'unchanged');
  const { from, to } = warnings?.declaredVersion ?? {};
  const versions = { from: from ?? t('noVersion'), to: to ?? t('noVersion') };
  const { merge } = review;
  const open = merge?.conflicts.filter(({ resolved }) => !resolved).length ?? 0;
  const { submitter, submitterState } = review.item;
  const baseVersion = edits?.baseVersion ?? 0;
  const leavesOut = revives(review);
  const recalled = risk?.lineage.recalledNamesake;
  const isWithdrawn = target && target.standingVersion !== target.version;
  return [
    {
      when: merge,
      warns: false,
      text: t(leavesOut ? 'mergingWithout' : 'merging', { version: baseVersion }),
    },
    {
      when: recalled !== undefined,
      warns: true,
      text: t('recalledNamesake', { name, reason: recalled ?? '' }),
    },
    { when: open, warns: true, text: t('unresolved', { count: open }) },
    {
      when: !merge && canMerge(review),
      warns: true,
      text: t(leavesOut ? 'mergeableWithout' : 'mergeable', { version: baseVersion }),
    },
    {
      when: submitterState !== 'active',
      warns: true,
      text: t(submitterState === 'deleted' ? 'submitterDeleted' : 'submitterDisabled', {
        name: submitter.name,
      }),
    },
    {
      when: risk?.lineage.firstPush,
      warns: false,
      text: t('firstPush', { submitter: submitter.name, name }),
    },
    {
      when: isWithdrawn && target.standingVersion,
      warns: false,
      text: t('pastWithdrawn', {
        version: target?.version ?? 0,
        standing: target?.standingVersion ?? 0,
      }),
    },
    {
      when: earlierTarget,
      warns: true,
      text: t('earlierTarget', { name: earlierTarget?.name ?? '' }),
    },
    { when: warnings?.unsavedEdits, warns: true, text: t('unsavedEdits', { name }) },
    {
      when: isIdentical && !open,
      warns: true,
      text: t('identical', { name, version: target?.standingVersion ?? 0 }),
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
