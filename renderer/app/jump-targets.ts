import { BookMarked, BookOpen, Inbox, Library, MessageSquareText, Plug } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, type Component, type Ref } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { OWN_KINDS, OWN_ROUTES } from '#renderer/personal/own-items/kinds.ts';
import { t } from '#renderer/platform/words.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { Highlighted } from '#shared/registry/search/highlight.ts';
import { api } from './api.ts';
import { usePlaceTargets } from './places.ts';

export interface JumpTarget {
  path: string;
  icon: Component;
  title: string;
  detail?: Highlighted;
}

const LIMIT = 8;
const ICONS = {
  skills: Library,
  prompts: MessageSquareText,
  mcp: Plug,
  catalog: BookOpen,
  library: BookMarked,
};
type View = keyof typeof ICONS;

/** The views, skills, prompts, servers and pending items that match what was typed. */
export function useJumpTargets(text: Ref<string>) {
  const [viewer, places] = [useViewer(), usePlaceTargets()];
  const { data, error, isPlaceholderData } = useQuery({
    key: () => ['jump', text.value.trim()],
    query: () => search(text.value.trim(), places.value, viewer.isAdmin),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const settled = computed(() => data.value !== undefined && !isPlaceholderData.value);
  return { targets: computed(() => data.value ?? []), settled, error };
}

async function search(q: string, places: JumpTarget[], isAdmin: boolean): Promise<JumpTarget[]> {
  const named = places.filter(({ title }) => title.toLowerCase().includes(q.toLowerCase()));
  if (!q) return named;

  const found = isAdmin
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
    icon: ICONS[view],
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
    icon: ICONS[view],
    title: name,
    detail: [{ text, match: false }],
  }));
}

async function findPending(q: string): Promise<JumpTarget[]> {
  const { data } = await api.submissions.list({ query: { q, status: ['pending'], limit: LIMIT } });
  return data.map(({ id, name, submitter }) => ({
    path: `/inbox/${id}`,
    icon: Inbox,
    title: name,
    detail: [{ text: `${t('view.inbox')} · ${submitter.name}`, match: false }],
  }));
}
