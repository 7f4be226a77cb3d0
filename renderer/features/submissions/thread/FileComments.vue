<!-- The comments on the open file, and the one that is being written. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { ref, useTemplateRef, watch } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { MAX_REASON_LENGTH } from '#shared/submissions/review-schemas.ts';
import type { Comment, NewComment } from '#shared/submissions/thread-routes.ts';
import { useOpenPlace } from '../../files/open-place.ts';
import CommentLine from './CommentLine.vue';
import { t } from './words.ts';

const { itemId } = defineProps<{ itemId: string; comments: Comment[]; isPending: boolean }>();
/** Where a comment is being written, if anywhere. */
const place = defineModel<Omit<NewComment, 'text'>>('place');

const { open } = useOpenPlace();
const text = ref('');
const field = useTemplateRef('field');
watch([place, field], () => field.value?.focus(), { flush: 'post' });

const add = useAction(async () => {
  if (!place.value || !text.value.trim()) return;
  await api.threads.comment({ itemId, body: { ...place.value, text: text.value } });
  [place.value, text.value] = [undefined, ''];
});
const remove = useAction((id: string) => api.threads.removeComment({ itemId, id }));
</script>

<template>
  <section
    v-if="comments.length > 0 || place"
    :aria-label="t('comments')"
    class="flex shrink-0 flex-col gap-1 border-b bg-panel px-3 py-1.5"
  >
    <ul class="max-h-[14vh] overflow-y-auto empty:hidden">
      <CommentLine
        v-for="comment in comments"
        :key="comment.id"
        :comment
        @open="open({ path: comment.path, line: comment.line ?? undefined })"
      >
        <AppButton
          v-if="isPending"
          variant="quiet"
          class="size-5!"
          :icon="Trash2"
          :label="t('remove')"
          @click="remove.run(comment.id)"
        />
      </CommentLine>
    </ul>
    <form
      v-if="place"
      class="flex flex-col gap-1"
      @submit.prevent="add.run()"
      @keydown.ctrl.enter.prevent="add.busy || add.run()"
      @keydown.meta.enter.prevent="add.busy || add.run()"
      @keydown.esc="$event.isComposing || (place = undefined)"
    >
      <label class="flex flex-col gap-1 text-xs font-medium">
        {{ t('commentOn', { place: [place.path, place.line].filter(Boolean).join(':') }) }}
        <textarea
          ref="field"
          v-model="text"
          rows="2"
          :maxlength="MAX_REASON_LENGTH"
          class="control py-1 text-sm font-normal"
        />
      </label>
      <div class="flex items-center gap-2">
        <p class="mr-auto text-xs text-muted">{{ t('hint') }}</p>
        <AppButton @click="place = undefined">{{ t('cancel') }}</AppButton>
        <AppButton type="submit" variant="primary" :busy="add.busy" :disabled="!text.trim()">{{
          t('add')
        }}</AppButton>
      </div>
    </form>
    <ErrorNotice :error="add.error ?? remove.error" />
  </section>
</template>
