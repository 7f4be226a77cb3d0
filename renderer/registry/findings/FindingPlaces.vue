<!-- The places of a finding that stands for several, each leading to its line. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import type { Finding, Place } from '#shared/registry/findings/finding.ts';
import { describePlace, placesOf } from '#shared/registry/findings/repeats.ts';
import { t } from './words.ts';

const { finding } = defineProps<{ finding: Finding }>();
const emit = defineEmits<{ open: [place: Place] }>();

const isOpen = ref(false);
const places = computed(
  () =>
    new Map(
      placesOf(finding).map((one) => [
        describePlace(one, t('page', { page: one.inner?.page ?? 0 })),
        one,
      ]),
    ),
);
</script>

<template>
  <div v-if="places.size > 1" class="flex w-full flex-wrap gap-x-3 pb-0.5 pl-7.5 text-xs">
    <button class="link" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ isOpen ? t('hidePlaces') : t('showPlaces', { count: places.size }) }}
    </button>
    <template v-if="isOpen">
      <button
        v-for="[label, place] in places"
        :key="label"
        class="link flex max-w-full font-mono"
        @click="emit('open', place)"
      >
        <PathLabel :path="label" />
      </button>
    </template>
  </div>
</template>
