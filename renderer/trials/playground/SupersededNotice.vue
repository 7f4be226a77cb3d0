<!-- Says that a submitted item in a conversation was replaced by a later push, and offers that one. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import { keyOf, type Attachment } from '#shared/trials/playground/sources.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

const superseded = computed(() => {
  const { skills, comparison } = conversation;
  const all = [comparison?.a, comparison?.b, ...skills].filter((one) => !!one);
  const attached = new Set(all.map(({ source }) => keyOf(source)));
  // Whoever compares an item with its successor knows of both.
  return all.filter(
    ({ itemStatus, newer }) =>
      itemStatus === 'superseded' && !(newer && attached.has(keyOf(newer))),
  );
});

const takeNewer = useQuickAction((old: Attachment) => {
  const { id, skills, comparison: sides } = conversation;
  const next = ({ source, newer }: Attachment) => (source.id === old.source.id && newer) || source;
  const comparison = sides && { a: next(sides.a), b: sides.b && next(sides.b) };
  return api.conversations.update({ id, body: { skills: skills.map(next), comparison } });
});
</script>

<template>
  <AppNotice
    v-for="(skill, index) in superseded"
    :key="index"
    tone="warning"
    class="mx-4 mt-2 shrink-0"
  >
    {{ t('superseded', { name: skill.name }) }}
    <template v-if="skill.newer" #action>
      <AppButton :busy="takeNewer.busy" @click="takeNewer.run(skill)">{{
        t('tryNewer')
      }}</AppButton>
    </template>
  </AppNotice>
</template>
