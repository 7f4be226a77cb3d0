import { useQuery } from '@pinia/colada';
import { computed, type Ref } from 'vue';
import { VIEW_NAMES, type ViewName } from '#shared/app/desktop-bridge.ts';
import type { Highlighted } from '#shared/search/highlight.ts';
import { api } from './api.ts';
import { t } from './words.ts';

export interface JumpTarget {
  path: string;
  view: ViewName;
  title: string;
  detail?: Highlighted;
}

const LIMIT = 8;

/** The views, pending items and skills that match what was typed. */
export function useJumpTargets(text: Ref<string>) {
  const { data, error, isPlaceholderData } = useQuery({
    key: () => ['jump', text.value.trim()],
    query: () => search(text.value.trim()),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const settled = computed(() => data.value !== undefined && !isPlaceholderData.value);
  return { targets: computed(() => data.value ?? []), settled, error };
}

async function search(q: string): Promise<JumpTarget[]> {
  const views = VIEW_NAMES.map((view) => ({ path: `/${view}`, view, title: t(`view.${view}`) }));
  if (!q) return views;

  const [items, skills] = await Promise.all([
    api.submissions.list({ query: { q, status: ['pending'], limit: LIMIT } }),
    api.skills.list({ query: { q, limit: LIMIT } }),
  ]);
  return [
    ...views.filter(({ title }) => title.toLowerCase().includes(q.toLowerCase())),
    ...skills.data.map(({ id, name, snippet }): JumpTarget => ({
      path: `/skills/${id}`,
      view: 'skills',
      title: name,
      detail: snippet?.parts,
    })),
    ...items.data.map(({ id, name, submitter }): JumpTarget => ({
      path: `/inbox/${id}`,
      view: 'inbox',
      title: name,
      detail: [{ text: `${t('view.inbox')} · ${submitter.name}`, match: false }],
    })),
  ];
}
