<script setup lang="ts">
import { computed } from 'vue';
import type { Review } from './review.ts';
import RegressionList from './RegressionList.vue';
import { t } from './words.ts';

const { review } = defineProps<{ review: Review }>();

const left = computed(() => review.comparison.risk?.lineage.setbacks ?? []);
/** A merge that avoids all the regressions still shows them, since they are why it is a merge. */
const isAvoided = computed(() => review.merge !== undefined && left.value.length === 0);
const setbacks = computed(() => (isAvoided.value ? review.ifOverwritten : left.value));
</script>

<template>
  <section
    v-if="setbacks.length > 0"
    :aria-label="t('lineage')"
    class="flex max-h-[22vh] shrink-0 flex-col gap-1 border-b px-4 py-2"
    :class="{ 'bg-warning/6': !isAvoided }"
  >
    <h3 class="font-semibold">
      {{ t(isAvoided ? 'mergeAvoids' : review.merge ? 'mergeLeaves' : 'asPushed') }}
    </h3>
    <RegressionList :setbacks />
  </section>
</template>
