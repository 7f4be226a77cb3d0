import { promiseTimeout } from '@vueuse/core';
import { loadRouteLocation, START_LOCATION, type Router } from 'vue-router';
import { domains } from '#renderer/platform/registered-domains.ts';

/** Lets the first view get its data and draw. */
const HEAD_START_MS = 1000;

/** So that each opens at once, even after the server has been upgraded or has gone. */
export async function loadOtherViews(router: Router): Promise<void> {
  await promiseTimeout(HEAD_START_MS);
  for (const view of router.getRoutes()) {
    // One that fails now says so when it is opened.
    await loadRouteLocation({ ...START_LOCATION, matched: [view] }).catch(() => undefined);
  }
  for (const { load } of domains.flatMap(({ settings }) => settings)) {
    await load().catch(() => undefined);
  }
}
