import { computed, reactive, shallowReactive } from 'vue';
import { useQuickAction } from '#renderer/app/action.ts';
import type { Page } from '#shared/api/list.ts';
import { LIMITS, MAX_PAGE_SIZE } from '#shared/limits.ts';
import type { ItemSummary } from '#shared/submissions/review-schemas.ts';

export type Selection = ReturnType<typeof useSelection>;

type Load = (page: { offset: number; limit: number }) => Promise<Page<ItemSummary>>;

/** The ticked items, with their names. They stay ticked through searches. */
export function useSelection(load: Load) {
  const ticked = shallowReactive(new Map<string, string>());
  const add = ({ id, name }: ItemSummary) =>
    ticked.size < LIMITS.skillsPerZip && ticked.set(id, name);

  const all = useQuickAction(async () => {
    for (let offset = 0; ; offset += MAX_PAGE_SIZE) {
      const { data, meta } = await load({ offset, limit: MAX_PAGE_SIZE });
      if (!data.every(add) || !meta.has_more) return;
    }
  });

  return reactive({
    ids: computed(() => [...ticked.keys()]),
    names: computed(() => [...ticked.values()]),
    has: (id: string) => ticked.has(id),
    toggle: (item: ItemSummary) => ticked.delete(item.id) || add(item),
    drop: (id: string) => ticked.delete(id),
    selectAll: all.run,
    clear: () => ticked.clear(),
  });
}
