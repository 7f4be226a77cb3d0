import { createRouter, createWebHashHistory } from 'vue-router';
import { DOMAINS } from './domains.ts';

// After the `#`, so that no view's address can ever clash with a route of the API.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...DOMAINS.flatMap(({ views }) => views), { path: '/:rest(.*)', redirect: '/inbox' }],
});
