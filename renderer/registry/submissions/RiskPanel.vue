<script setup lang="ts">
import { computed } from 'vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { isScriptNote } from '../capabilities/describe.ts';
import { useOpenPlace } from '../files/open-place.ts';
import { describeRisk, isQuiet } from '../findings/describe.ts';
import FindingAction from '../findings/FindingAction.vue';
import FindingList from '../findings/FindingList.vue';
import { useWords } from './kind-words.ts';
import type { Review } from './review.ts';

const { review } = defineProps<{ review: Review }>();
const emit = defineEmits<{ changed: [] }>();

const t = useWords();

const place = useOpenPlace();
/** Lineage findings have a panel of their own, and the notes on scripts are under the card. */
const findings = computed(() =>
  review.comparison.checks.filter((one) => one.code !== 'lineage' && !isScriptNote(one)),
);
const baseline = computed(() => {
  const { target, name } = review.comparison;
  if (!target) return t('asNew');
  const version = target.publishedVersion;
  return version === null ? t('nonePublished', { name }) : t('against', { name, version });
});

function openNext() {
  const paths = new Set<string | undefined>(review.files.changes.map(({ path }) => path));
  const fresh = review.comparison.checks.filter(
    (one) => !isQuiet(one) && !isScriptNote(one) && paths.has(one.path),
  );
  const places = [
    ...new Map(fresh.map((one) => [`${one.line ?? ''} ${one.path ?? ''}`, one])).values(),
  ];
  const index = places.findIndex(
    ({ path, line }) => path === place.path.value && line === place.line.value,
  );
  const next = places[(index + 1) % places.length];
  if (next) void place.open(next);
}
useShortcuts({ f: openNext });
</script>

<template>
  <FindingList :findings :files="review.files.changes" class="border-b" @open="place.open">
    <template v-if="review.comparison.risk" #summary>
      <h3 class="text-sm wrap-anywhere">
        <span class="text-muted">{{ baseline }}</span>
        <!-- Evidence goes on arriving after the review was loaded, and has its own panel below. -->
        <strong class="ml-1 font-semibold">{{
          describeRisk({ ...review.comparison.risk, evidence: undefined })
        }}</strong>
      </h3>
    </template>
    <template v-if="review.comparison.risk" #action="{ finding }">
      <FindingAction
        :finding
        :skill="review.comparison.name"
        :kind="review.item.kind"
        @changed="emit('changed')"
      />
    </template>
  </FindingList>
</template>
