import { useQuery } from '@pinia/colada';
import { computed, reactive } from 'vue';
import { useAction, useQuickAction } from '#renderer/platform/action.ts';
import type { FileChange } from '#shared/platform/files/manifest.ts';
import type { ItemDetail } from '#shared/registry/submissions/review-schemas.ts';
import type { ViewedFile } from '#shared/registry/submissions/thread-routes.ts';
import { api } from '../../api.ts';
import { sendComment, unsent } from './unsent.ts';

export type LiveThread = ReturnType<typeof useThread>;

function markOf({ path, after }: FileChange): ViewedFile {
  return { path, sha256: after?.sha256 ?? '', executable: after?.executable ?? false };
}

const keyOf = ({ path, sha256, executable }: ViewedFile) => [sha256, executable, path].join();

/**
 * Unlike the review, the thread follows what other reviewers do, for as long as the item is
 * pending.
 */
export function useThread(item: () => ItemDetail | undefined) {
  const itemId = () => item()?.id ?? '';
  const { data } = useQuery({
    key: () => [item()?.status === 'pending' ? 'submissions' : 'review', 'thread', itemId()],
    query: () => api.threads.get({ itemId: itemId() }),
    enabled: () => itemId() !== '',
    gcTime: 0,
  });
  const viewed = computed(() => new Set(data.value?.viewed.map(keyOf)));
  const isViewed = (change: FileChange) => viewed.value.has(keyOf(markOf(change)));
  const marking = useQuickAction((change: FileChange, isNow: boolean) =>
    api.threads.markViewed({ itemId: itemId(), body: { ...markOf(change), viewed: isNow } }),
  );

  const adding = useAction(() => sendComment(itemId()));

  return reactive({
    writing: computed({
      get: () => unsent.get(itemId()),
      set(comment) {
        if (comment) unsent.set(itemId(), comment);
        else unsent.delete(itemId());
      },
    }),
    adding,
    comments: computed(() => data.value?.comments ?? []),
    previous: computed(() => data.value?.previous),
    lastReview: computed(() => data.value?.lastReview),
    isViewed,
    setViewed: marking.run,
  });
}
