import { reactive, watch } from 'vue';
import { codeOf } from '#renderer/platform/errors.ts';
import { useKeptText } from '#renderer/platform/kept-text.ts';
import type { NewComment } from '#shared/registry/submissions/thread-routes.ts';
import { api } from '../../api.ts';

/** Comments that are being written, by item, so that looking at another item loses none. */
export const unsent = reactive(new Map<string, NewComment>());

/** Fills `unsent` with the viewer's own comments, and keeps them across a reload. A review's view calls it. */
export function keepUnsent(): void {
  const kept = useKeptText('comments');
  unsent.clear();
  for (const entry of JSON.parse(kept.value || '[]') as [string, NewComment][]) {
    unsent.set(...entry);
  }
  watch(
    () => JSON.stringify([...unsent].filter(([, { text }]) => text.trim())),
    (written) => (kept.value = written),
  );
}

export async function sendComment(itemId: string): Promise<void> {
  const body = unsent.get(itemId);
  if (body?.text.trim()) await api.threads.comment({ itemId, body });
  unsent.delete(itemId);
}

/**
 * Sends the comments that were typed, with the verdict on these items or on any. An item that is no
 * longer pending keeps its text.
 */
export async function sendUnsent(itemIds = [...unsent.keys()]): Promise<void> {
  for (const itemId of itemIds.filter((id) => unsent.has(id))) {
    await sendComment(itemId).catch((error: unknown) => {
      if (!['item_not_pending', 'item_not_found'].includes(codeOf(error) ?? '')) throw error;
    });
  }
}
