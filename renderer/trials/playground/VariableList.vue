<!-- The variables that reach the end of the present branch. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, reactive } from 'vue';
import { useAction, useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { loadAll } from '#renderer/platform/pages.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import {
  VARIABLE_SCOPES,
  type Variable,
  type VariableScope,
} from '#shared/trials/playground/variable-routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

const EXAMPLE = '{{name}}';

const conversationId = conversation.id;
const { data: all } = useQuery({
  key: ['conversations', 'variables', conversationId],
  query: () => loadAll((page) => api.variables.list({ query: { ...page, conversationId } })),
});
const scopeIds = computed((): Record<VariableScope, string | undefined> => {
  const turn = conversation.turns.findLast(({ state }) => state !== 'draft');
  const reply = turn?.replies.find(({ active, side }) => active && side === 'a');
  return {
    reply: reply?.id,
    turn: turn?.id,
    branch: conversation.branchId,
    conversation: conversationId,
    global: '',
  };
});
const scopes = computed(() =>
  VARIABLE_SCOPES.filter((scope) => scopeIds.value[scope] !== undefined),
);

/** The variables are sorted by name, and within a name by scope, the narrowest first. */
const variables = computed(() =>
  scopes.value
    .flatMap((scope) => all.value?.filter(({ scopeId }) => scopeId === scopeIds.value[scope]) ?? [])
    .sort((a, b) => a.key.localeCompare(b.key)),
);

const typed = reactive<Pick<Variable, 'key' | 'value' | 'scope'>>({
  key: '',
  value: '',
  scope: 'conversation',
});
useKeptFields(`variable:${conversationId}`, typed);
const edit = ({ key, value, scope }: Variable) => Object.assign(typed, { key, value, scope });
const set = useAction(async () => {
  await api.variables.set({
    body: { ...typed, conversationId, scopeId: scopeIds.value[typed.scope] },
  });
  Object.assign(typed, { key: '', value: '' });
});
const remove = useQuickAction((id: string) => api.variables.remove({ id }));
</script>

<template>
  <p v-if="variables.length === 0" class="text-xs text-muted">
    {{ t('variablesHint', { example: EXAMPLE }) }}
  </p>
  <ul v-else :aria-label="t('variables')">
    <li v-for="(variable, index) in variables" :key="variable.id" class="flex items-center gap-1">
      <button
        class="min-w-0 flex-1 rounded py-0.5 text-left hover:bg-hover"
        @click="edit(variable)"
      >
        <span
          class="block truncate"
          :class="{ 'line-through': variables[index - 1]?.key === variable.key }"
        >
          <code class="text-xs">{{ variable.key }}</code> = {{ variable.value }}
        </span>
        <span class="block text-xs text-muted">{{ t(`scope.${variable.scope}`) }}</span>
      </button>
      <AppButton
        variant="quiet"
        :icon="X"
        :label="t('removeVariable', { name: variable.key })"
        @click="remove.run(variable.id)"
      />
    </li>
  </ul>
  <AppForm class="grid grid-cols-[2fr_3fr] gap-2 *:min-w-0" @submit="set.run()">
    <TextField
      v-model="typed.key"
      name="key"
      :label="t('key')"
      label-is="hidden"
      required
      :placeholder="t('key')" />
    <TextAreaField
      v-model="typed.value"
      name="value"
      :label="t('value')"
      label-is="hidden"
      rows="1"
      :placeholder="t('value')"
      control-class="field-sizing-content max-h-32 resize-none" />
    <div class="col-span-2 flex gap-2">
      <SelectField v-model="typed.scope" :label="t('scope')" label-is="hidden" class="flex-1">
        <option v-for="scope in scopes" :key="scope" :value="scope">
          {{ t(`scope.${scope}`) }}
        </option>
      </SelectField>
      <AppButton type="submit" :busy="set.busy">{{ t('set') }}</AppButton>
    </div>
    <ErrorNotice :error="set.error" class="col-span-2"
  /></AppForm>
</template>
