<!-- What was said about the attempt before this one, and a way to see only what changed since. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import type { Attempt } from '#shared/registry/submissions/thread-routes.ts';
import ItemStatusBadge from '../ItemStatusBadge.vue';
import CommentLine from './CommentLine.vue';
import { t } from './words.ts';

const { lastReview } = defineProps<{ previous: Attempt; lastReview?: Attempt | null }>();
const since = defineModel<string>('since', { required: true });

const [router, viewer] = [useRouter(), useViewer()];
const showsComments = ref(false);
const isMine = computed(() =>
  [lastReview?.reviewer, ...(lastReview?.comments.map(({ author }) => author) ?? [])].some(
    (reviewer) => reviewer && reviewer.id === viewer.account?.id,
  ),
);
useShortcuts({ l: () => (since.value = since.value ? '' : (lastReview?.id ?? '')) });
</script>

<template>
  <section :aria-label="t('previous')" class="shrink-0 border-b px-4 py-1">
    <div class="flex min-h-7 items-center gap-2">
      <RouterLink :to="`/processed/${previous.id}`" class="link shrink-0">{{
        t('previous')
      }}</RouterLink>
      <ItemStatusBadge :status="previous.status" />
      <p class="truncate" :title="previous.reviewNote ?? ''" v-text="previous.reviewNote" />
      <button
        v-if="previous.comments.length > 0"
        class="link shrink-0 text-xs"
        :aria-expanded="showsComments"
        @click="showsComments = !showsComments"
      >
        {{ t('count', { count: previous.comments.length }) }}
      </button>
      <SegmentedControl
        v-if="lastReview"
        v-model="since"
        class="ml-auto"
        :label="t('against')"
        :options="[
          { value: '', label: t('all') },
          { value: lastReview.id, label: t(isMine ? 'sinceMine' : 'since') },
        ]"
      />
    </div>
    <ul v-if="showsComments" class="max-h-[14vh] overflow-y-auto">
      <CommentLine
        v-for="comment in previous.comments"
        :key="comment.id"
        :comment
        @open="
          router.push({
            path: `/processed/${previous.id}`,
            query: { file: comment.path, line: comment.line, removed: comment.removed?.line },
          })
        "
      />
    </ul>
  </section>
</template>
