import { computed, reactive, shallowReactive } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import { rowsOf, type LoadPage } from '#renderer/platform/pages.ts';
import { toast } from '#renderer/ui/toast.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { t } from './words.ts';

export type Selection = ReturnType<typeof useSelection>;

/** The ticked items, with their names. They stay ticked through searches. */
export function useSelection(load: LoadPage<ItemSummary>) {
  const ticked = shallowReactive(new Map<string, string>());

  function add({ id, name }: ItemSummary): boolean {
    const limit = LIMITS.skillsPerZip;
    const fits = ticked.size < limit || ticked.has(id);
    if (fits) ticked.set(id, name);
    else toast(t('selectionLimit', { limit }), { failed: true });
    return fits;
  }

  const all = useQuickAction(async () => {
    for await (const item of rowsOf(load)) if (!add(item)) return;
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
