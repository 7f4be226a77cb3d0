<!-- Starts a draft from the template, or as a copy of `original`. -->
<script setup lang="ts">
import { reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import TextField from '#renderer/ui/TextField.vue';
import { LIMITS } from '#shared/platform/limits.ts';
import { suggestName } from '#shared/registry/skill-md/name.ts';
import type { Skill } from '#shared/registry/skills/schemas.ts';
import { useNameProblem } from '../skills/name-problem.ts';
import { editorPath, startFromCopy, startFromTemplate } from './start.ts';
import { t } from './words.ts';

const { original } = defineProps<{ original?: Skill }>();

const router = useRouter();
const name = ref(original ? suggestName(`${original.name}-copy`) : '');
const description = ref('');
useKeptFields(`new-skill:${original?.id ?? ''}`, reactive({ name, description }));
// A hyphen at the end is only half typed.
const problem = useNameProblem(() => (/^$|[a-z\d]-$/.test(name.value) ? undefined : name.value));

async function start() {
  const draft = await (original
    ? startFromCopy(name.value, original)
    : startFromTemplate(name.value, description.value));
  await router.push(editorPath(draft));
}
</script>

<template>
  <ConfirmDialog
    :title="original ? t('duplicateTitle', { name: original.name }) : t('newSkill')"
    :confirm="t('startWriting')"
    :disabled="Boolean(problem) || name.endsWith('-')"
    :action="start"
  >
    <TextField
      v-model.trim="name"
      name="name"
      :label="t('name')"
      :hint="t('nameHint')"
      data-focus
      required
      :maxlength="LIMITS.nameLength"
      :error="problem"
      placeholder="release-notes"
    />
    <TextField
      v-if="!original"
      v-model.trim="description"
      name="description"
      :label="t('description')"
      :hint="t('descriptionHint')"
      required
      :maxlength="LIMITS.descriptionLength"
      :placeholder="t('descriptionExample')"
    />
  </ConfirmDialog>
</template>
