import { watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { isNavigating } from './navigation.ts';
import type { PagedList } from './paged-list.ts';

/**
 * Keeps one row of a list open, by the route's `id`. The query values named in `kept` go along. With
 * `followsSearch`, a search that hides the open row opens its first result, so that a shortcut does not
 * act on a row that is out of sight. That is not for a pane in which someone may be typing.
 */
export function useOpenRow<Row extends { id: string }>(
  list: PagedList<Row>,
  openId: () => string | undefined,
  kept: string[],
  { followsSearch = false } = {},
) {
  const [route, router] = [useRoute(), useRouter()];
  const { name } = route;
  let neighbour: Row | undefined;
  let left: (string | undefined)[] = [];

  const linkTo = (id = '') => ({
    name,
    params: { id },
    query: Object.fromEntries(kept.map((key) => [key, route.query[key]])),
  });

  watchEffect(() => {
    const index = list.indexOf(openId());
    if (index >= 0) neighbour = list.rowAt(index + 1) ?? list.rowAt(index - 1);

    const first = list.rowAt(list.firstLoaded);
    const nothingOpen = !openId() && route.name === name && !isNavigating.value;
    if (nothingOpen && list.loaded && list.fresh && first && !left.includes(first.id)) {
      void router.replace(linkTo(first.id));
    }
  });

  let searched = route.query.q;
  watchEffect(() => {
    if (!followsSearch || !list.loaded || route.query.q === searched) return;
    searched = route.query.q;
    const first = list.rowAt(0);
    if (searched && first && list.indexOf(openId()) < 0) void router.replace(linkTo(first.id));
  });

  return {
    linkTo,
    open: (id: string) => router.replace(linkTo(id)),
    /** Opens the next row when the open one has left the list, perhaps with others. */
    openNext: (others: string[] = []) => {
      left = [openId(), ...others];
      const isGone = list.indexOf(neighbour?.id) < 0 || left.includes(neighbour?.id);
      return router.replace(linkTo(isGone ? '' : neighbour?.id));
    },
  };
}
