<!-- The image is fetched with the viewer's token, which an <img> could not send. -->
<script setup lang="ts">
import { Download } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { useObjectUrl } from '@vueuse/core';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { saveFile } from '#renderer/ui/save-file.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { conversationId: id, replyId } = defineProps<{ conversationId: string; replyId: string }>();

const { data: image, error } = useQuery({
  key: ['reply-image', replyId],
  query: () => api.turns.image({ id, replyId }),
  staleTime: Infinity,
});
const url = useObjectUrl(image);
</script>

<template>
  <ErrorNotice :error />
  <div v-if="url && image" class="flex items-end gap-1">
    <img
      :src="url"
      :alt="t('generated')"
      class="max-h-96 min-w-0 rounded-lg border object-contain"
    />
    <AppButton
      variant="quiet"
      :icon="Download"
      :label="t('download')"
      @click="saveFile(image, image.type.replace('/', '.'))"
    />
  </div>
</template>
