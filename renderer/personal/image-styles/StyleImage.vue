<!-- Fetched with the viewer's token, which an <img> could not send. -->
<script setup lang="ts">
import { ImageIcon } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { useObjectUrl } from '@vueuse/core';
import type { OfferedStyle } from '#shared/personal/image-styles/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { imageStyle, small } = defineProps<{ imageStyle: OfferedStyle; small?: boolean }>();

const { data: image } = useQuery({
  key: () => ['style-image', imageStyle.exampleImageUrl],
  query: () => api.imageStyles.image({ id: imageStyle.id }),
  enabled: () => imageStyle.exampleImageUrl !== '',
  staleTime: Infinity,
});
const url = useObjectUrl(image);
</script>

<template>
  <img
    v-if="url"
    :src="url"
    :alt="small ? '' : t('exampleOf', { name: imageStyle.name })"
    draggable="false"
    class="shrink-0 rounded-md border"
    :class="small ? 'size-9 object-cover' : 'max-h-96 max-w-full self-start'"
  />
  <span
    v-else-if="small"
    class="grid size-9 shrink-0 place-items-center rounded-md border bg-panel text-muted"
    ><ImageIcon
  /></span>
  <p v-else-if="!imageStyle.exampleImageUrl" class="text-muted">{{ t('noExample') }}</p>
</template>
