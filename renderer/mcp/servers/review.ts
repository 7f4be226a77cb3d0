import { useQuery } from '@pinia/colada';
import { computed, reactive, shallowRef, watch } from 'vue';
import type { ToolReview } from '#shared/mcp/servers/schemas.ts';
import { serverApi } from './server-routes.ts';

/**
 * The review that the admin is reading. If the server changes its tools meanwhile, this stays as it
 * is until asked, so that what is accepted is what was shown.
 */
export function useToolReview(id: string) {
  const {
    data: latest,
    error,
    isLoading,
  } = useQuery({
    key: ['mcp', 'review', id],
    query: () => serverApi(id).review({ id }),
    gcTime: 0,
  });
  const shown = shallowRef<ToolReview>();
  watch(
    [latest, isLoading],
    ([next, loading]) => {
      const wasBlank = shown.value?.files.every(({ change }) => change === 'unchanged') ?? true;
      if (!loading && (wasBlank || next?.digest === shown.value?.digest)) shown.value = next;
    },
    { immediate: true },
  );
  return reactive({
    shown,
    error,
    isStale: computed(() => shown.value && shown.value.digest !== latest.value?.digest),
    catchUp: () => (shown.value = latest.value),
  });
}
