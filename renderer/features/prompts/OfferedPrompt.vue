<!-- An enabled prompt, as members see it. -->
<script setup lang="ts">
import { MessageSquareText } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import EntryHeader from '../entries/EntryHeader.vue';
import CopyButton from '../own-library/CopyButton.vue';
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
