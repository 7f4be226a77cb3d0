import { promiseTimeout } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { loadRouteLocation, START_LOCATION, type RouteLocation, type Router } from 'vue-router';
import { toast } from '#renderer/ui/toast.ts';
import { t } from './words.ts';

/** Lets the first view get its data and draw. */
const HEAD_START_MS = 1000;

const destination = shallowRef<RouteLocation>();

/** True while a view is on its way, when another navigation would call it off. */
export const isNavigating = computed(() => destination.value !== undefined);

export function followNavigation(router: Router): void {
  const settle = (to: RouteLocation) => {
    if (destination.value === to) destination.value = undefined;
  };
  router.beforeEach((to) => void (destination.value = to));
  router.afterEach(settle);
  router.onError((_error, to) => {
    settle(to);
    // A browser does not ask again for a module that it failed to load.
    const action = { label: t('reload'), run: () => location.reload() };
    toast(t('viewNotLoaded'), { failed: true, action });
  });
}

/** So that each opens at once, even after the server has been upgraded or has gone. */
export async function loadOtherViews(router: Router): Promise<void> {
  await promiseTimeout(HEAD_START_MS);
  for (const view of router.getRoutes()) {
    // One that fails now says so when it is opened.
    await loadRouteLocation({ ...START_LOCATION, matched: [view] }).catch(() => undefined);
  }
}
