import { computed, shallowRef } from 'vue';
import type { RouteLocation, Router } from 'vue-router';
import { toast } from '#renderer/ui/toast.ts';
import { t } from './words.ts';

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
