<!-- Starts a draft from the template or some rules, or as a copy of `original`. -->
<script setup lang="ts">
import { reactive, ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import type { PickedFile } from '#renderer/ui/dropped-files.ts';
import TextField from '#renderer/ui/TextField.vue';
import { LIMITS } from '#shared/platform/limits.ts';
import { suggestName } from '#shared/registry/skill-md/name.ts';
import type { Skill } from '#shared/registry/skills/schemas.ts';
import { useKind } from '../kinds/shown-kind.ts';
import RulesField from '../plugins/RulesField.vue';
import { useNameProblem } from '../skills/name-problem.ts';
import { useWords } from './kind-words.ts';
import { editorPath, startFromCopy, startFromTemplate, startPlugin } from './start.ts';

const { original } = defineProps<{ original?: Skill }>();

const t = useWords();

const kind = useKind()();
const rules = shallowRef<PickedFile[]>([]);
const router = useRouter();
const name = ref(original ? suggestName(`${original.name}-copy`) : '');
const description = ref('');
useKeptFields(`new-${kind}:${original?.id ?? ''}`, reactive({ name, description }));
// A hyphen at the end is only half typed.
const problem = useNameProblem(() => (/^$|[a-z\d]-$/.test(name.value) ? undefined : name.value));

async function start() {
  const startNew = { skill: startFromTemplate, plugin: startPlugin }[kind];
  const draft = await (original
    ? startFromCopy(name.value, original)
    : startNew(name.value, description.value, rules.value));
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
    <RulesField v-if="!original && kind === 'plugin'" v-model="rules" />
  </ConfirmDialog>
</template>
