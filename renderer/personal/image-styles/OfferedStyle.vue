<!-- An enabled image style, as members see it. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import EntryHeader from '#renderer/registry/entries/EntryHeader.vue';
import { api } from '../api.ts';
import { StyleActions } from '../extension-points.ts';
import StyleImage from './StyleImage.vue';

const { id } = defineProps<{ id: string }>();

const { data: style, error } = useQuery({
  key: () => ['image-styles', 'offered', id],
  query: () => api.imageStyles.getOffered({ id }),
  placeholderData: (previous) => previous,
});
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="style">
    <EntryHeader :entry="style">
      <template #actions><StyleActions :style-id="style.id" /></template>
    </EntryHeader>
    <div tabindex="0" class="flex min-h-0 flex-1 flex-col overflow-y-auto p-4">
      <StyleImage :image-style="style" />
    </div>
  </template>
</template>
