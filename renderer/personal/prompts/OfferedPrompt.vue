<!-- An enabled prompt, as members see it. -->
<script setup lang="ts">
import { MessageSquareText } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import EntryHeader from '#renderer/registry/entries/EntryHeader.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { api } from '../api.ts';
import CopyButton from '../own-items/CopyButton.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id: string }>();

const { data: prompt, error } = useQuery({
  key: () => ['prompts', 'offered', id],
  query: () => api.prompts.getOffered({ id }),
  placeholderData: (previous) => previous,
});
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="prompt">
    <EntryHeader :entry="prompt" />
    <EmptyState :icon="MessageSquareText" :title="t('copyToUse')" :text="t('copyToUseText')">
      <CopyButton kind="prompts" :source="prompt" variant="primary" />
    </EmptyState>
  </template>
</template>
