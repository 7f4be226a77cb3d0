<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { codeOf } from '#renderer/platform/errors.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import DisabledBadge from '#renderer/registry/entries/DisabledBadge.vue';
import type { Changes } from '#renderer/registry/entries/edits.ts';
import EntryActions from '#renderer/registry/entries/EntryActions.vue';
import EntryHeader from '#renderer/registry/entries/EntryHeader.vue';
import { api } from '../api.ts';
import CopyButton from '../own-items/CopyButton.vue';
import TextEditor from '../TextEditor.vue';
import PromptForm from './PromptForm.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ gone: [] }>();

const editing = useUrlValue('edit');
const { data: prompt, error } = useQuery({
  key: ['prompts', 'one', id],
  query: () => api.prompts.get({ id }),
});
const save = ({ text: content, ...changes }: Changes) =>
  api.prompts.update({ id, body: { ...changes, content } });
const setEnabled = (enabled: boolean) => api.prompts.update({ id, body: { enabled } });
const remove = () => api.prompts.remove({ id }).then(() => emit('gone'));
</script>

<template>
  <ErrorNotice :error class="m-3" />
  <TextEditor
    v-if="prompt && editing"
    kind="prompt"
    :stored="{ ...prompt, text: prompt.content }"
    :save
    :is-gone="codeOf(error) === 'prompt_not_found'"
    @saved="editing = ''"
    @cancel="editing = ''"
  />
  <template v-else-if="prompt && !error">
    <EntryHeader :entry="prompt">
      <template #status><DisabledBadge :entry="prompt" /></template>
      <template #actions>
        <CopyButton v-if="prompt.enabled" kind="prompts" :source="prompt" />
        <EntryActions
          :entry="prompt"
          :warning="t('removeText')"
          :remove
          :set-enabled
          @edit="editing = '1'"
        />
      </template>
    </EntryHeader>
    <PromptForm :content="prompt.content" />
  </template>
</template>
