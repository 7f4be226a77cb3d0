<!-- An elicitation: the server asks the user something in the middle of a call. -->
<script setup lang="ts">
import { shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { Answer, Question } from '#shared/mcp/tester/schemas.ts';
import { fieldOf, initialValue, withoutEmpty } from './schema-form.ts';
import SchemaField from './SchemaField.vue';
import { t } from './words.ts';

const { question, send } = defineProps<{
  serverName: string;
  question: Question;
  send: (answer: Answer) => unknown;
}>();

const field = fieldOf(question.requestedSchema);
const value = shallowRef(initialValue(field, true));
const answer = useAction((action: Answer['action']) => {
  const content =
    action === 'accept' ? (withoutEmpty(field, value.value) as Answer['content']) : undefined;
  return send({ action, content });
});
</script>

<template>
  <AppDialog
    :title="t('questionTitle', { name: serverName })"
    :confirm="t(question.url ? 'continue' : 'answer')"
    :busy="answer.busy"
    @submit="answer.run('accept')"
    @close="answer.run('cancel')"
  >
    <!-- The message holds the focus, so that a key meant for the form behind does not answer. -->
    <p data-focus tabindex="-1" class="whitespace-pre-wrap outline-none">
      {{ revealControls(question.message) }}
    </p>
    <ExternalLink v-if="question.url" :href="question.url" />
    <SchemaField v-else-if="field.kind === 'group'" v-model="value" :field required />
    <ErrorNotice :error="answer.error" />
    <template #actions
      ><AppButton @click="answer.run('decline')">{{ t('decline') }}</AppButton></template
    >
  </AppDialog>
</template>
