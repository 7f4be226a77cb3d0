<!-- An item's files, with what a reviewer adds to them: comments, and marks on those they have read. -->
<script setup lang="ts">
import { Check, MessageSquare, MessageSquarePlus } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import type { Mark } from '#renderer/ui/monaco/mark.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { FileChange } from '#shared/platform/files/manifest.ts';
import type { NewComment } from '#shared/registry/submissions/thread-routes.ts';
import FileBrowser from '../files/FileBrowser.vue';
import { useOpenPlace } from '../files/open-place.ts';
import { pathsInTreeOrder } from '../files/tree.ts';
import { isQuiet } from '../findings/describe.ts';
import type { Review } from './review.ts';
import FileComments from './thread/FileComments.vue';
import type { LiveThread } from './thread/thread.ts';
import { t } from './thread/words.ts';

const { review, thread } = defineProps<{ review: Review; thread: LiveThread }>();

const writing = defineModel<NewComment>('writing');

const place = useOpenPlace();
const browser = useTemplateRef('browser');
const isPending = computed(() => review.item.status === 'pending');
const findings = computed(() =>
  review.comparison.checks.map((one) => (isQuiet(one) ? { ...one, level: 'info' as const } : one)),
);

/** A merged file's lines are not the pusher's. */
const isAsPushed = ({ path, after }: FileChange) =>
  review.item.files.some(
    (file) => file.path === path && (!review.merge || file.sha256 === after?.sha256),
  );
const isDeleted = ({ before, after }: FileChange) => before?.binary === false && !after;
const canComment = (change?: FileChange) =>
  isPending.value && change !== undefined && (isAsPushed(change) || isDeleted(change));
const commentsOn = (path: string) => thread.comments.filter((comment) => comment.path === path);

function marksOn(path: string): Mark[] {
  const oldSide = review.files.changes.find((change) => change.path === path)?.before;
  return commentsOn(path).flatMap(({ line, removed, text }): Mark | [] => {
    const mark = { tone: 'accent', message: text } as const;
    if (removed && removed.sha256 === oldSide?.sha256) {
      return { ...mark, line: removed.line, isRemoved: true };
    }
    return line && !review.merge ? { ...mark, line } : [];
  });
}

let cursor: [line?: number, isRemoved?: boolean] = [];
watch([() => browser.value?.current?.path, () => review.item.id], () => (cursor = []));

function startComment(line?: number, isRemoved?: boolean) {
  const change = browser.value?.current;
  if (!change || !isPending.value) return;
  const { path, before } = change;
  const text = writing.value?.text ?? '';
  if (before && (isRemoved || isDeleted(change))) {
    writing.value = { path, line: null, removed: { sha256: before.sha256, line: line ?? 1 }, text };
  } else if (canComment(change)) {
    writing.value = { path, line: line ?? null, text };
  } else {
    toast(t(review.merge ? 'notInMerge' : 'notPushed'));
  }
}

/** Where the new side takes no comments, a click on one of its numbers only selects the line. */
function pickLine(line: number, isRemoved?: boolean) {
  if (isRemoved || canComment(browser.value?.current)) startComment(line, isRemoved);
}

/** Marking a file opens the next one that is changed and unread. */
async function toggleViewed() {
  const change = browser.value?.current;
  if (!change || !isPending.value) return;
  const isNow = !thread.isViewed(change);
  const unread = review.files.changes.filter(
    (one) => one.change !== 'unchanged' && !thread.isViewed(one),
  );
  const paths = pathsInTreeOrder(unread.map(({ path }) => path));
  const next = paths[(paths.indexOf(change.path) + 1) % paths.length];
  await Promise.all([thread.setViewed(change, isNow), isNow && next && place.open({ path: next })]);
}

useShortcuts({ c: () => startComment(...cursor), v: toggleViewed });
</script>

<template>
  <div class="contents" :data-picks-lines="canComment(browser?.current) || undefined">
    <FileBrowser
      ref="browser"
      :files="review.files"
      :findings
      :more-marks="marksOn"
      first-view="source"
      @moved="(...to) => (cursor = to)"
      @picked="pickLine"
    >
      <template #row="{ change }">
        <StatusBadge v-if="commentsOn(change.path).length > 0" :icon="MessageSquare" tone="accent">
          <span class="sr-only">{{ t('comments') }}</span>
          {{ commentsOn(change.path).length }}
        </StatusBadge>
        <StatusBadge
          v-if="isPending && thread.isViewed(change)"
          :icon="Check"
          tone="success"
          :title="t('viewed')"
        >
          <span class="sr-only">{{ t('viewed') }}</span>
        </StatusBadge>
      </template>
      <template #actions="{ change }">
        <AppButton
          v-if="canComment(change)"
          variant="quiet"
          :icon="MessageSquarePlus"
          :label="t('comment')"
          @click="startComment(...cursor)"
        />
        <CheckboxField
          v-if="isPending"
          :model-value="thread.isViewed(change)"
          :label="t('viewed')"
          class="shrink-0 text-xs text-muted"
          @change="thread.setViewed(change, !thread.isViewed(change))"
        />
      </template>
      <template #above="{ change }">
        <FileComments
          :key="review.item.id"
          v-model:writing="writing"
          :adding="thread.adding"
          :hides-lines="!isAsPushed(change)"
          :old-side="change.before?.sha256"
          :item-id="review.item.id"
          :comments="commentsOn(change.path)"
          :is-pending
        />
      </template>
    </FileBrowser>
  </div>
</template>
