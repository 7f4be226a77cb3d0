import './no-eval.ts';
import { PiniaColada } from '@pinia/colada';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { applyAppearance } from '#renderer/platform/appearance.ts';
import { followNavigation } from '#renderer/platform/navigation.ts';
import { domains } from '#renderer/platform/registered-domains.ts';
import { signInAsOwner } from '#renderer/platform/session.ts';
import App from './App.vue';
import { DOMAINS } from './domains.ts';
import { router } from './router.ts';
import { loadOtherViews } from './view-loading.ts';
import './styles.css';

domains.push(...DOMAINS);

// No top-level await: the other views import this file's chunk, and would wait for it as it waits for them.
void start();

async function start(): Promise<void> {
  await Promise.all([applyAppearance(), signInAsOwner()]);

  // The event stream says when data has changed, so nothing goes stale by age.
  const queryOptions = { staleTime: Infinity, refetchOnWindowFocus: false };
  followNavigation(router);
  const app = createApp(App).use(createPinia()).use(PiniaColada, { queryOptions }).use(router);
  // A view that fails to load is reported by `followNavigation`, which needs the page drawn.
  await router.isReady().catch(() => undefined);
  app.mount('#app');
  await loadOtherViews(router);
}
