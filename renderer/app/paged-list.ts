import { useQuery, type EntryKey } from '@pinia/colada';
import { computed, reactive, ref } from 'vue';
import type { Page } from '#shared/api/list.ts';
import { MAX_PAGE_SIZE } from '#shared/limits.ts';

/** Pages overlap by half, so that one page always covers the rows in view with a margin. */
const STEP = MAX_PAGE_SIZE / 2;
const MARGIN = 25;
const MAX_SEARCHED = 10 * MAX_PAGE_SIZE;

export type PagedList<Row extends object> = ReturnType<typeof usePagedList<Row>>;

/** A list of any length, of which only the page around the rows in view is loaded. */
export function usePagedList<Row extends object>(
  key: () => EntryKey,
  load: (page: { offset: number; limit: number }) => Promise<Page<Row>>,
) {
  const offset = ref(0);
  const { data, error, isPlaceholderData, isLoading } = useQuery({
    key: () => [...key(), offset.value],
    query: () => load({ offset: offset.value, limit: MAX_PAGE_SIZE }),
    placeholderData: (previous) => previous,
  });
  const start = computed(() => data.value?.meta.offset ?? 0);

  return reactive({
    error,
    total: computed(() => data.value?.meta.total ?? 0),
    /** Whether the rows are those of the current key. */
    loaded: computed(() => data.value !== undefined && !isPlaceholderData.value),
    /** Loaded, and not known to be out of date. */
    fresh: computed(() => data.value !== undefined && !isLoading.value),
    /** Before the first answer. */
    isUnknown: computed(() => data.value === undefined && !error.value),
    isEmpty: computed(() => data.value?.meta.total === 0),
    rowAt: (index: number): Row | undefined => data.value?.data[index - start.value],
    /** -1 for a row that is not loaded. */
    indexOf(id: string | undefined): number {
      const index = data.value?.data.findIndex((row) => 'id' in row && row.id === id) ?? -1;
      return index < 0 ? -1 : start.value + index;
    },
    firstLoaded: start,
    /** Where a row is that is not loaded, or -1. It gives up on rows very far down. */
    async search(id: string): Promise<number> {
      for (
        let from = 0;
        from < Math.min(data.value?.meta.total ?? 0, MAX_SEARCHED);
        from += MAX_PAGE_SIZE
      ) {
        const page = await load({ offset: from, limit: MAX_PAGE_SIZE });
        const index = page.data.findIndex((row) => 'id' in row && row.id === id);
        if (index >= 0) return from + index;
      }
      return -1;
    },
    scrolledTo(index: number) {
      offset.value = Math.max(0, Math.floor((index - MARGIN) / STEP) * STEP);
    },
  });
}
