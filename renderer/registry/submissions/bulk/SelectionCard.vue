<!-- One card for all the items that would be approved. Its evidence says which of them does what. -->
<script setup lang="ts">
import { computed } from 'vue';
import { isQuietCard } from '#shared/registry/capabilities/summary.ts';
import type { Planned } from '#shared/registry/submissions/bulk-routes.ts';
import SkillCard from '../../capabilities/SkillCard.vue';
import { t as cardWords } from '../../capabilities/words.ts';
import { t } from './words.ts';

const { items } = defineProps<{ items: Planned[] }>();

const under = <Entry extends { path: string }>(name: string, entries: Entry[]) =>
  entries.map((entry) => ({ ...entry, path: `${name}/${entry.path}` }));
const card = computed(() => ({
  cardReady: items.every(({ cardReady }) => cardReady),
  capabilities: items.flatMap(({ name, capabilities }) => under(name, capabilities)),
  unreadCode: items.flatMap(({ name, unreadCode }) => under(name, unreadCode)),
}));
const uncopyable = computed(() =>
  items.filter(({ licence }) => licence?.copying === 'forbidden').map(({ name }) => name),
);
</script>

<template>
  <SkillCard
    v-if="!isQuietCard(card)"
    :card
    :title="cardWords('together')"
    class="rounded-lg border"
  />
  <p v-if="uncopyable.length > 0" class="line-clamp-2 text-warning">
    {{ t('uncopyable', { count: uncopyable.length, names: uncopyable.join(', ') }) }}
  </p>
</template>
