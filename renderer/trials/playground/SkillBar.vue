<script setup lang="ts">
import { Columns2, GitCompare, Plus, X } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import type { Conversation, ConversationFields } from '#shared/trials/playground/schemas.ts';
import { keyOf, type Attachment, type Source } from '#shared/trials/playground/sources.ts';
import { api } from '../api.ts';
import CandidateDialog from './CandidateDialog.vue';
import SkillChip from './SkillChip.vue';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

const update = (body: ConversationFields) =>
  api.conversations.update({ id: conversation.id, body });
const change = useQuickAction(update);
const allBut = (name: string) =>
  conversation.skills.flatMap((one) => (one.name === name ? [] : one.source));

/** An attached skill of the same name is replaced. */
const attach = (source: Source, name: string) => update({ skills: [...allBut(name), source] });
const comparing = (a: Attachment, b: Source | null) => ({
  skills: allBut(a.name),
  comparison: { a: a.source, b },
});
const endComparison = ({ name, source, available }: Attachment) =>
  change.run({ comparison: null, skills: [...allBut(name), ...(available ? [source] : [])] });

const picking = shallowRef<{ against?: Attachment }>();
function choose(source: Source, name: string) {
  const against = picking.value?.against;
  return against ? update(comparing(against, source)) : attach(source, name);
}

function entriesFor(skill: Attachment) {
  const canCompare = skill.available && !conversation.comparison;
  return [
    canCompare && {
      label: t('compareWithout'),
      icon: Columns2,
      run: () => change.run(comparing(skill, null)),
    },
    canCompare && {
      label: t('compareWith'),
      icon: GitCompare,
      run: () => (picking.value = { against: skill }),
    },
    { label: t('detach'), icon: X, run: () => change.run({ skills: allBut(skill.name) }) },
  ];
}
</script>

<template>
  <div role="group" :aria-label="t('skills')" class="toolbar max-h-32 overflow-y-auto px-4 py-1.5">
    <template v-if="conversation.comparison">
      <SkillChip side="A" :skill="conversation.comparison.a" />
      <SkillChip v-if="conversation.comparison.b" side="B" :skill="conversation.comparison.b" />
      <span v-else class="pl-2 text-muted"
        ><b class="mr-1.5 text-accent">B</b>{{ t('without') }}</span
      >
      <AppButton
        variant="quiet"
        :icon="X"
        :label="t('endComparison')"
        @click="endComparison(conversation.comparison.a)"
      />
    </template>
    <SkillChip
      v-for="skill in conversation.skills"
      :key="keyOf(skill.source)"
      :skill
      :entries="entriesFor(skill)"
    />
    <AppButton variant="quiet" :icon="Plus" @click="picking = {}">{{ t('attach') }}</AppButton>
  </div>
  <CandidateDialog
    v-if="picking"
    :title="picking.against ? t('compareTitle', { name: picking.against.name }) : t('attach')"
    :first-search="picking.against?.name"
    :choose
    @close="picking = undefined"
  />
</template>
