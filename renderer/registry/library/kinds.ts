import { computed } from 'vue';
import { useRoute, type LocationQueryRaw } from 'vue-router';
import { libraryKinds, ownLists } from '../extension-points.ts';
import type { LibraryKind, LibraryList, LibraryScope } from './kind-types.ts';

export function allKinds(): LibraryKind[] {
  return libraryKinds.all().toSorted((a, b) => a.order - b.order);
}

/** How many things of all kinds wait for an admin. */
export function useWaitingCount(enabled: () => boolean) {
  const counts = allKinds().map((kind) => kind.useWaiting?.(enabled));
  return computed(() => counts.reduce((sum, count) => sum + (count?.value ?? 0), 0));
}

/** Undefined for a kind that nobody keeps for themselves. */
export function listOf(kind: LibraryKind, scope: LibraryScope): LibraryList | undefined {
  if (scope === 'own') return ownLists.all().find((list) => list.kind === kind.name);
  return scope === 'team' ? kind.team : { ...kind.catalog, view: 'catalog' };
}

/** What the team has, as far as someone may see it. */
export const teamScopeOf = ({ isAdmin }: { isAdmin: boolean }): LibraryScope =>
  isAdmin ? 'team' : 'catalog';

/** The address of a list, or with `id` of one of its rows. */
export function linkTo(
  kind: LibraryKind,
  scope: LibraryScope,
  { id = '', query = {} }: { id?: string; query?: LocationQueryRaw } = {},
) {
  return {
    name: listOf(kind, scope)?.view,
    params: { id },
    query: { ...query, kind: scope === 'team' ? undefined : kind.name },
  };
}

/** The address of one of the team's items, which shows a member its entry in the catalog. */
export function linkToTeamItem(kindName: string, id: string) {
  const kind = allKinds().find(({ name }) => name === kindName);
  return kind ? linkTo(kind, 'team', { id }) : '/library';
}

/** The kind and the scope that the address names. An unknown kind stands for the first. */
export function useOpenList() {
  const [route, kinds] = [useRoute(), allKinds()];
  const [first] = kinds;
  if (!first) throw new Error('No domain adds a kind to the Library');

  const ofView = computed(() => kinds.find(({ team }) => team.view === route.name));
  const scope = computed((): LibraryScope => {
    if (ofView.value) return 'team';
    return ownLists.all().some(({ view }) => view === route.name) ? 'own' : 'catalog';
  });
  const named = computed(() =>
    kinds.find((kind) => kind.name === route.query.kind && listOf(kind, scope.value)),
  );
  return { scope, kind: computed(() => ofView.value ?? named.value ?? first) };
}
