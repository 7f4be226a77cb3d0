<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { ref } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import DisabledBadge from '#renderer/registry/entries/DisabledBadge.vue';
import EntryActions from '#renderer/registry/entries/EntryActions.vue';
import EntryHeader from '#renderer/registry/entries/EntryHeader.vue';
import { api } from '../api.ts';
import { StyleActions } from '../extension-points.ts';
import StyleDialog from './StyleDialog.vue';
import StyleImage from './StyleImage.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ gone: [] }>();

const { data: style, error } = useQuery({
  key: ['image-styles', 'one', id],
  query: () => api.imageStyles.get({ id }),
});
const isEditing = ref(false);
const setEnabled = (enabled: boolean) => api.imageStyles.update({ id, body: { enabled } });
const remove = () => api.imageStyles.remove({ id }).then(() => emit('gone'));
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="style">
    <EntryHeader :entry="style">
      <template #status><DisabledBadge :entry="style" /></template>
      <template #actions>
        <StyleActions v-if="style.enabled" :style-id="id" />
        <EntryActions
          :entry="style"
          :warning="t('removeText')"
          :remove
          :set-enabled
          @edit="isEditing = true"
        />
      </template>
    </EntryHeader>
    <div tabindex="0" class="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto p-4 *:max-w-3xl">
      <StyleImage :image-style="style" />
      <p v-if="style.exampleImageSource" class="shrink-0 truncate text-xs text-muted">
        {{ t('fetchedFrom', { address: style.exampleImageSource }) }}
      </p>
      <h3 class="mt-2 font-semibold">{{ t('hiddenPrompt') }}</h3>
      <p class="text-xs text-muted">{{ t('hiddenHint') }}</p>
      <p class="text-block shrink-0">{{ style.hiddenPrompt }}</p>
    </div>
  </template>
  <StyleDialog v-if="isEditing && style" :existing="style" @close="isEditing = false" />
</template>
