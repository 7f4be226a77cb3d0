<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { revealControls } from '#renderer/ui/format.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { describeLicence } from '#shared/registry/capabilities/summary.ts';
import type { SourceDecision } from '#shared/registry/sources/schemas.ts';
import { language } from '../../capabilities/describe.ts';
import CommitId from '../upstream/CommitId.vue';
import { t } from './words.ts';

const { decision } = defineProps<{
  decision: SourceDecision;
  isPublished: boolean;
  linksSkills: boolean;
}>();

const NAMED_SKILLS = 6;

const details = computed(() => decision.details);
const source = computed(() => decision.source.name);
const describe = (licence: Licence) => revealControls(describeLicence(licence, language.value));
</script>

<template>
  <template v-if="details.type === 'removed'">
    <p>
      <span class="font-medium">{{ t('removed', { source, name: details.name }) }}</span>
      {{ t(isPublished ? 'stillPublished' : 'notPublished') }}
    </p>
    <p v-if="details.commit" class="text-xs">
      <CommitId :id="details.commit.id" :link="details.commit.link" class="mr-2" />
      <bdi>{{ revealControls(details.commit.subject) }}</bdi>
      <bdi class="ml-2 text-muted">{{ revealControls(details.commit.author) }}</bdi>
    </p>
  </template>
  <template v-else-if="details.type === 'licence'">
    <p class="font-medium">{{ t('licence', { source }) }}</p>
    <p v-if="describe(details.from) === describe(details.to)" class="text-xs">
      {{ t('sameName') }}
    </p>
    <dl v-else class="facts gap-y-0 text-xs">
      <dt>{{ t('before') }}</dt>
      <dd>{{ describe(details.from) }}</dd>
      <dt>{{ t('now') }}</dt>
      <dd>{{ describe(details.to) }}</dd>
    </dl>
  </template>
  <template v-else>
    <p class="font-medium">{{ t('rewritten', { source }) }}</p>
    <p class="text-xs">
      {{ t('rewrittenText', { from: details.from.slice(0, 7), to: details.to.slice(0, 7) }) }}
    </p>
  </template>
  <p
    v-if="linksSkills || decision.skills.length > 1"
    class="flex flex-wrap gap-x-3 text-xs leading-6 empty:hidden"
  >
    <RouterLink
      v-for="skill in decision.skills.slice(0, NAMED_SKILLS)"
      :key="skill.id"
      :to="`/skills/${skill.id}`"
      class="link"
      >{{ skill.name }}</RouterLink
    >
    <span v-if="decision.skills.length > NAMED_SKILLS" class="text-muted">{{
      t('andMore', { count: decision.skills.length - NAMED_SKILLS })
    }}</span>
  </p>
</template>
