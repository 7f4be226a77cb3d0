<!-- Asks for a note and whether to publish, then has `make` make the version. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { toast } from '#renderer/ui/toast.ts';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import type { NewVersion, Skill, SkillDetail } from '#shared/registry/skills/schemas.ts';
import { withdrawalOf, workingNumberOf } from '#shared/registry/skills/versions.ts';
import WithdrawnNotice from './WithdrawnNotice.vue';
import { t } from './words.ts';

const { skill, source, make } = defineProps<{
  title: string;
  confirm: string;
  /** Undefined for a new skill. */
  skill?: SkillDetail;
  /** The version that the new one is made from. */
  source?: number | null;
  make: (fields: NewVersion) => Promise<Skill>;
}>();

const note = ref('');
useKeptFields(`note:${skill?.id ?? ''}`, reactive({ note }));
const choice = ref<boolean>();
// What is held back or withdrawn stays so, unless its author says otherwise.
const isLive = (known: SkillDetail) =>
  known.publishedVersion === workingNumberOf(known) && !withdrawalOf(known, source ?? 0);
const publish = computed({
  get: () => choice.value ?? (!skill || isLive(skill)),
  set: (chosen) => (choice.value = chosen),
});

async function submit() {
  const {
    name,
    latestVersion: version,
    publishedVersion,
  } = await make({ note: note.value, publish: publish.value });
  toast(t(publishedVersion === version ? 'savedAndPublished' : 'saved', { name, version }));
}
</script>

<template>
  <ConfirmDialog :title :confirm :action="submit">
    <slot />
    <WithdrawnNotice v-if="skill && source" :skill :version="source">{{
      t('bringsBack')
    }}</WithdrawnNotice>
    <TextField
      v-model="note"
      name="note"
      :label="t('note')"
      :hint="t('noteHint')"
      data-focus
      :maxlength="SKILL_LIMITS.noteLength"
    />
    <CheckboxField v-model="publish" :label="t('publishNow')" />
  </ConfirmDialog>
</template>
