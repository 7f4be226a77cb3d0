import './no-eval.ts';
import { PiniaColada } from '@pinia/colada';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { applyAppearance } from './appearance.ts';
import { router } from './router.ts';
import { signInAsOwner } from './session.ts';
import './styles.css';
import { followNavigation, loadOtherViews } from './view-loading.ts';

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
