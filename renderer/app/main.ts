import './no-eval.ts';
import { PiniaColada } from '@pinia/colada';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { applyAppearance } from './appearance.ts';
import { router } from './router.ts';
import { signInAsOwner } from './session.ts';
import './styles.css';

await Promise.all([applyAppearance(), signInAsOwner()]);

// The event stream says when data has changed, so nothing goes stale by age.
const queryOptions = { staleTime: Infinity, refetchOnWindowFocus: false };
const app = createApp(App).use(createPinia()).use(PiniaColada, { queryOptions }).use(router);
await router.isReady();
app.mount('#app');
