<!-- The comments on the open file, and the one that is being written. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { MAX_REASON_LENGTH } from '#shared/platform/limits.ts';
import type { Comment, NewComment } from '#shared/registry/submissions/thread-routes.ts';
import { api } from '../../api.ts';
import { useOpenPlace } from '../../files/open-place.ts';
import CommentLine from './CommentLine.vue';
import { placeOf } from './place.ts';
import type { LiveThread } from './thread.ts';
import { t } from './words.ts';

const { itemId, hidesLines, oldSide } = defineProps<{
  itemId: string;
  comments: Comment[];
  isPending: boolean;
  /** The file that is shown has other lines than the one that was commented on. */
  hidesLines: boolean;
  /** The hash of the earlier file that is shown. */
  oldSide?: string;
  adding: LiveThread['adding'];
}>();
const writing = defineModel<NewComment>('writing');

const { open } = useOpenPlace();
const show = ({ path, line, removed }: Comment) =>
  open({
    path,
    line: (!hidesLines && line) || undefined,
    removedLine: removed?.sha256 === oldSide ? removed?.line : undefined,
  });
const field = useTemplateRef('field');
watch([writing, field], () => field.value?.focus(), { flush: 'post' });

const remove = useAction((id: string) => api.threads.removeComment({ itemId, id }));
</script>

<template>
  <section
    v-if="comments.length > 0 || writing"
    :aria-label="t('comments')"
    class="flex shrink-0 flex-col gap-1 border-b bg-panel px-3 py-1.5"
  >
    <ul class="max-h-[14vh] overflow-y-auto empty:hidden">
      <CommentLine v-for="comment in comments" :key="comment.id" :comment @open="show(comment)">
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
    <AppForm
      v-if="writing"
      class="flex flex-col gap-1"
      @submit="adding.run()"
      @keydown.ctrl.enter.prevent="adding.busy || adding.run()"
      @keydown.meta.enter.prevent="adding.busy || adding.run()"
      @keydown.esc="$event.isComposing || writing.text.trim() || (writing = undefined)"
    >
      <TextAreaField
        ref="field"
        v-model="writing.text"
        name="text"
        :label="t('commentOn', { place: placeOf(writing) })"
        rows="2"
        :maxlength="MAX_REASON_LENGTH"
        class="text-xs"
        control-class="text-sm"
      />
      <div class="flex items-center gap-2">
        <p class="mr-auto text-xs text-muted">{{ t('hint') }}</p>
        <AppButton @click="writing = undefined">{{ t('cancel') }}</AppButton>
        <AppButton
          type="submit"
          variant="primary"
          :busy="adding.busy"
          :disabled="!writing.text.trim()"
          >{{ t('add') }}</AppButton
        >
      </div>
    </AppForm>
    <ErrorNotice :error="adding.error ?? remove.error" />
  </section>
</template>
