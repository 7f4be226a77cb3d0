import { useQuery } from '@pinia/colada';
import { computed, type Ref } from 'vue';
import { OWN_KINDS, OWN_ROUTES } from '#renderer/personal/own-items/kinds.ts';
import { t } from '#renderer/platform/words.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { Highlighted } from '#shared/registry/search/highlight.ts';
import { api } from './api.ts';
import { useViews, type View } from './views.ts';

export interface JumpTarget {
  path: string;
  view: View;
  title: string;
  detail?: Highlighted;
}

const LIMIT = 8;

/** The views, skills, prompts, servers and pending items that match what was typed. */
export function useJumpTargets(text: Ref<string>) {
  const views = useViews();
  const { data, error, isPlaceholderData } = useQuery({
    key: () => ['jump', text.value.trim()],
    query: () => search(text.value.trim(), views.value),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const settled = computed(() => data.value !== undefined && !isPlaceholderData.value);
  return { targets: computed(() => data.value ?? []), settled, error };
}

async function search(q: string, views: View[]): Promise<JumpTarget[]> {
  const named = views
    .map((view) => ({ path: `/${view}`, view, title: t(`view.${view}`) }))
    .filter(({ title }) => title.toLowerCase().includes(q.toLowerCase()));
  if (!q) return named;

  const found = views.includes('skills')
    ? [
        findSkills('skills', q),
        findEntries('prompts', api.prompts.list, q),
        findEntries('mcp', api.mcp.list, q),
        findPending(q),
      ]
    : [
        findSkills('catalog', q),
        findEntries('catalog', api.prompts.listOffered, q, 'prompts'),
        findEntries('catalog', api.offeredMcp.list, q, 'mcp'),
      ];
  const own = OWN_KINDS.map((kind) => findEntries('library', OWN_ROUTES[kind].list, q, kind));
  return [...named, ...(await Promise.all([...found, ...own])).flat()];
}

async function findSkills(view: 'skills' | 'catalog', q: string): Promise<JumpTarget[]> {
  const { data } = await api[view].list({ query: { q, limit: LIMIT } });
  return data.map(({ id, name, snippet }) => ({
    path: `/${view}/${id}`,
    view,
    title: name,
    detail: snippet?.parts,
  }));
}

async function findEntries(
  view: View,
  list: (input: {
    query: { q: string; limit: number };
  }) => Promise<Page<{ id: string; name: string }>>,
  q: string,
  kind?: View,
): Promise<JumpTarget[]> {
  const { data } = await list({ query: { q, limit: LIMIT } });
  const text = [view, kind ?? []]
    .flat()
    .map((name) => t(`view.${name}`))
    .join(' · ');
  return data.map(({ id, name }) => ({
    path: `/${view}/${id}${kind ? `?kind=${kind}` : ''}`,
    view,
    title: name,
    detail: [{ text, match: false }],
  }));
}

async function findPending(q: string): Promise<JumpTarget[]> {
  const { data } = await api.submissions.list({ query: { q, status: ['pending'], limit: LIMIT } });
  return data.map(({ id, name, submitter }) => ({
    path: `/inbox/${id}`,
    view: 'inbox',
    title: name,
    detail: [{ text: `${t('view.inbox')} · ${submitter.name}`, match: false }],
  }));
}
