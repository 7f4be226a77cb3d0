import { createRouter, createWebHashHistory } from 'vue-router';
import SignInView from '#renderer/features/accounts/SignInView.vue';
import InboxView from '#renderer/features/submissions/InboxView.vue';

declare module 'vue-router' {
  interface RouteMeta {
    /** Who may open the view, if not admins. One for anyone stands alone, without the shell. */
    openTo?: 'owner' | 'members' | 'anyone';
  }
}

const owner = { openTo: 'owner' } as const;
const members = { openTo: 'members' } as const;
const anyone = { openTo: 'anyone' } as const;

// After the `#`, so that no view's address can ever clash with a route of the API.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { name: 'inbox', path: '/inbox/:id?', component: InboxView, props: true },
    {
      name: 'processed',
      path: '/processed/:id?',
      component: () => import('#renderer/features/submissions/ProcessedView.vue'),
      props: true,
    },
    {
      name: 'skills',
      path: '/skills/:id?',
      component: () => import('#renderer/features/library/LibraryView.vue'),
      props: true,
    },
    {
      name: 'draft',
      path: '/skills/drafts/:id',
      component: () => import('#renderer/features/drafts/DraftView.vue'),
      props: true,
    },
    {
      name: 'computer',
      path: '/computer/:id?',
      component: () => import('#renderer/features/computer/ComputerView.vue'),
      props: true,
      meta: owner,
    },
    {
      name: 'adopt',
      path: '/computer/adopt',
      component: () => import('#renderer/features/computer/AdoptView.vue'),
      meta: owner,
    },
    {
      name: 'prompts',
      path: '/prompts/:id?',
      component: () => import('#renderer/features/prompts/PromptsView.vue'),
      props: true,
    },
    {
      name: 'styles',
      path: '/prompts/styles/:id?',
      component: () => import('#renderer/features/image-styles/StylesView.vue'),
      props: true,
    },
    {
      name: 'mcp',
      path: '/mcp/:id?',
      component: () => import('#renderer/features/mcp/McpView.vue'),
      props: true,
    },
    {
      name: 'keys',
      path: '/keys',
      component: () => import('#renderer/features/keys/KeysView.vue'),
    },
    {
      name: 'people',
      path: '/people',
      component: () => import('#renderer/features/accounts/PeopleView.vue'),
    },
    {
      name: 'audit',
      path: '/audit',
      component: () => import('#renderer/features/audit/AuditView.vue'),
    },
    {
      name: 'catalog',
      path: '/catalog/:id?',
      component: () => import('#renderer/features/catalog/CatalogView.vue'),
      props: true,
      meta: members,
    },
    {
      name: 'library',
      path: '/library/:id?',
      component: () => import('#renderer/features/own-library/OwnLibraryView.vue'),
      props: true,
      meta: members,
    },
    {
      name: 'playground',
      path: '/playground/:id?',
      component: () => import('#renderer/features/playground/PlaygroundView.vue'),
      props: true,
      meta: members,
    },
    {
      name: 'settings',
      path: '/settings/:section?',
      component: () => import('#renderer/features/settings/SettingsView.vue'),
      props: true,
      meta: members,
    },
    {
      name: 'device',
      path: '/device',
      component: () => import('#renderer/features/devices/DeviceView.vue'),
      meta: members,
    },
    {
      name: 'welcome',
      path: '/welcome',
      component: () => import('#renderer/features/devices/WelcomeView.vue'),
      meta: members,
    },
    { name: 'sign-in', path: '/sign-in', component: SignInView, meta: anyone },
    {
      name: 'join',
      path: '/join',
      component: () => import('#renderer/features/accounts/JoinView.vue'),
      meta: anyone,
    },
    {
      name: 'mcp-signed-in',
      path: '/mcp-signed-in',
      component: () => import('#renderer/features/mcp/SignedInView.vue'),
      meta: anyone,
    },
    {
      name: 'api',
      path: '/api',
      component: () => import('#renderer/features/reference/ReferenceView.vue'),
      meta: anyone,
    },
    { path: '/:rest(.*)', redirect: '/inbox' },
  ],
});

/** Once the first view is up, so that no later one has to wait, or is gone after an upgrade. */
export async function loadOtherViews(): Promise<void> {
  for (const { components } of router.getRoutes()) {
    const view = components?.default;
    // One that fails now is asked for again when it is opened.
    if (typeof view === 'function') await (view as () => Promise<unknown>)().catch(() => undefined);
  }
}
