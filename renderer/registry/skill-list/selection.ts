import { computed, reactive, shallowReactive, watch } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import { rowsOf } from '#renderer/platform/pages.ts';
import { toast } from '#renderer/ui/toast.ts';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import type { Skill } from '#shared/registry/skills/schemas.ts';
import { api } from '../api.ts';
import type { Filters } from './filters.ts';
import { t } from './words.ts';

export type Selection = ReturnType<typeof useSelection>;

/** The ticked skills. They stay ticked through searches, so that a selection can be gathered. */
export function useSelection(filters: Filters) {
  const ticked = shallowReactive(new Map<string, Skill>());
  const clear = () => ticked.clear();
  /** The row last ticked, where a range starts. */
  let anchor: number | undefined;
  watch(() => filters.isTrash, clear);
  watch(
    () => JSON.stringify(filters.query),
    () => (anchor = undefined),
  );

  function add(skill: Skill): boolean {
    const limit = SKILL_LIMITS.bulkSkills;
    const fits = ticked.size < limit || ticked.has(skill.id);
    if (fits) ticked.set(skill.id, skill);
    else toast(t('selectionLimit', { limit }), { failed: true });
    return fits;
  }

  function toggle(skill: Skill, index?: number) {
    anchor = index;
    if (!ticked.delete(skill.id)) add(skill);
  }

  // A range may reach far beyond the rows that are loaded.
  const range = useQuickAction(async (from: number, to: number) => {
    const rows = rowsOf(
      (page) => api.skills.list({ query: { ...filters.query, ...page } }),
      from,
      to,
    );
    for await (const skill of rows) if (!add(skill)) return;
  });

  function extendTo(index: number, otherwiseFrom: number) {
    const from = anchor ?? (otherwiseFrom < 0 ? index : otherwiseFrom);
    return range.run(Math.min(from, index), Math.max(from, index));
  }

  return reactive({
    skills: computed(() => [...ticked.values()]),
    has: (id: string) => ticked.has(id),
    toggle,
    extendTo,
    selectAll: () => range.run(0, Infinity),
    clear,
  });
}
