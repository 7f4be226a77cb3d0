<!-- A private skill or a prompt. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { codeOf } from '#renderer/platform/errors.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import EntryActions from '#renderer/registry/entries/EntryActions.vue';
import EntryHeader from '#renderer/registry/entries/EntryHeader.vue';
import { SourceActions } from '#renderer/registry/extension-points.ts';
import MarkdownPreview from '#renderer/registry/files/MarkdownPreview.vue';
import PromptForm from '../prompts/PromptForm.vue';
import TextEditor from '../TextEditor.vue';
import ItemOrigin from './ItemOrigin.vue';
import { OWN_ROUTES } from './kinds.ts';
import ProposalStatus from './ProposalStatus.vue';
import ProposeButton from './ProposeButton.vue';
import RecallNotice from './RecallNotice.vue';
import { TEXT_ITEMS, type TextItem, type TextKind } from './text-items.ts';
import { t } from './words.ts';

const { kind, id } = defineProps<{ kind: TextKind; id: string }>();
const emit = defineEmits<{ gone: [] }>();

const editing = useUrlValue('edit');
const { data: item, error } = useQuery({
  key: ['own-library', kind, id],
  query: (): Promise<TextItem> => TEXT_ITEMS[kind].get(id),
  gcTime: 0,
});
const recall = computed(() => (item.value && 'recall' in item.value ? item.value.recall : null));
const warning = computed(() =>
  item.value?.workspaceId ? t('removeShared', { name: item.value.workspaceName }) : t('removeText'),
);
const remove = () => OWN_ROUTES[kind].remove({ id }).then(() => emit('gone'));
</script>

<template>
  <ErrorNotice :error class="m-3" />
  <TextEditor
    v-if="item && editing"
    :kind="TEXT_ITEMS[kind].editor"
    :stored="item"
    :save="(changes) => TEXT_ITEMS[kind].update(id, changes)"
    :is-gone="codeOf(error) === 'library_item_not_found'"
    @saved="editing = ''"
    @cancel="editing = ''"
  />
  <template v-else-if="item && !error">
    <EntryHeader :entry="item">
      <template #actions>
        <SourceActions
          v-if="kind === 'skills' && recall?.isKept !== false"
          small
          :source="{ kind: 'private', id }"
        />
        <ProposeButton v-if="'proposal' in item" :skill="item" />
        <EntryActions :entry="item" :warning :remove @edit="editing = '1'" />
      </template>
      <ItemOrigin :kind :item :is-recalled="recall !== null" />
      <RecallNotice v-if="recall && 'recall' in item" :skill="item" :recall :warning :remove />
      <ProposalStatus
        v-if="'proposal' in item && item.proposal"
        :skill-id="id"
        :proposal="item.proposal"
      />
    </EntryHeader>
    <PromptForm v-if="kind === 'prompts'" :content="item.text" />
    <MarkdownPreview v-else path="SKILL.md" :text="item.text" />
  </template>
</template>
