import { onScopeDispose, reactive, shallowReactive, shallowRef, watch } from 'vue';
import type { PreviewRequest, SourcePreview } from '#shared/registry/sources/schemas.ts';
import { api } from '../../api.ts';
import { withIds } from '../matching.ts';

export type PreviewEntry = SourcePreview['entries'][number] & { id: string };
export type Report = NonNullable<PreviewEntry['report']>;

/**
 * Fetches the card of the open entry and then those of the rows in view, one request at a time.
 * Making every card of a large source at once would take as long as its first sync.
 */
export function useCards(
  request: PreviewRequest,
  inView: () => PreviewEntry[],
  open: () => PreviewEntry | undefined,
) {
  const reports = shallowReactive(new Map<string, Report | null>());
  const [error, isBusy] = [shallowRef<unknown>(), shallowRef(false)];
  const stop = new AbortController();
  onScopeDispose(() => stop.abort());

  async function fetchMissing() {
    const first = open();
    const missing =
      first && !reports.has(first.id) ? [first] : inView().filter(({ id }) => !reports.has(id));
    if (missing.length === 0 || isBusy.value || error.value) return;
    isBusy.value = true;
    try {
      const body = { ...request, cardsFor: missing.map(({ name }) => name) };
      const { entries } = await api.sources.preview({ body, signal: stop.signal });
      const made = new Map(withIds(entries).map(({ id, report }) => [id, report]));
      // An entry that upstream removed meanwhile has no card, and is not asked for again.
      for (const { id } of missing) reports.set(id, made.get(id) ?? null);
    } catch (thrown) {
      error.value = thrown;
    }
    isBusy.value = false;
  }
  watch([inView, open, isBusy, error], fetchMissing, { immediate: true });

  return reactive({
    error,
    of: ({ id }: PreviewEntry) => reports.get(id),
    retry: () => (error.value = undefined),
  });
}
