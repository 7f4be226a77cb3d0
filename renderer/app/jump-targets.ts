import { Inbox } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, type Component, type Ref } from 'vue';
import { useRouter, type Router } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { textOf } from '#renderer/platform/registered-domains.ts';
import { t } from '#renderer/platform/words.ts';
import type { LibraryKind, LibraryScope } from '#renderer/registry/library/kind-types.ts';
import { allKinds, linkTo, listOf, teamScopeOf } from '#renderer/registry/library/kinds.ts';
import { t as libraryWords } from '#renderer/registry/library/words.ts';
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

/** The places, the Library's entries and the pending items that match what was typed. */
export function useJumpTargets(text: Ref<string>) {
  const [router, viewer, places] = [useRouter(), useViewer(), usePlaceTargets()];
  const { data, error, isPlaceholderData } = useQuery({
    key: () => ['jump', text.value.trim()],
    query: () => search(text.value.trim(), places.value, viewer, router),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const settled = computed(() => data.value !== undefined && !isPlaceholderData.value);
  return { targets: computed(() => data.value ?? []), settled, error };
}

async function search(
  q: string,
  places: JumpTarget[],
  viewer: { isAdmin: boolean },
  router: Router,
): Promise<JumpTarget[]> {
  if (!q) return places;

  const [kinds, teamScope] = [allKinds(), teamScopeOf(viewer)];
  const tabs = kinds.map((kind) => ({
    path: router.resolve(linkTo(kind, teamScope)).fullPath,
    icon: kind.icon,
    title: textOf(kind.label),
  }));
  const named = [...places, ...tabs].filter(({ title }) =>
    title.toLowerCase().includes(q.toLowerCase()),
  );
  const found = await Promise.all([
    ...kinds.map((kind) => findEntries(kind, teamScope, q, router)),
    viewer.isAdmin ? findPending(q) : [],
    ...kinds.map((kind) => findEntries(kind, 'own', q, router)),
  ]);
  return [...named, ...found.flat()];
}

async function findEntries(
  kind: LibraryKind,
  scope: LibraryScope,
  q: string,
  router: Router,
): Promise<JumpTarget[]> {
  const page = await listOf(kind, scope)?.load({ q, limit: LIMIT });
  const text =
    scope === 'own' ? `${libraryWords('own')} · ${textOf(kind.label)}` : textOf(kind.label);
  return (page?.data ?? []).map(({ id, name, snippet }) => ({
    path: router.resolve(linkTo(kind, scope, { id })).fullPath,
    icon: kind.icon,
    title: name,
    detail: snippet?.parts ?? [{ text, match: false }],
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
