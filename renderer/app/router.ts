import { createRouter, createWebHashHistory } from 'vue-router';
import SignInView from '#renderer/features/accounts/SignInView.vue';
import InboxView from '#renderer/features/submissions/InboxView.vue';

const JoinView = () => import('#renderer/features/accounts/JoinView.vue');
const PeopleView = () => import('#renderer/features/accounts/PeopleView.vue');
const AuditView = () => import('#renderer/features/audit/AuditView.vue');
const CatalogView = () => import('#renderer/features/catalog/CatalogView.vue');
const AdoptView = () => import('#renderer/features/computer/AdoptView.vue');
const ComputerView = () => import('#renderer/features/computer/ComputerView.vue');
const DeviceView = () => import('#renderer/features/devices/DeviceView.vue');
const WelcomeView = () => import('#renderer/features/devices/WelcomeView.vue');
const DraftView = () => import('#renderer/features/drafts/DraftView.vue');
const StylesView = () => import('#renderer/features/image-styles/StylesView.vue');
const KeysView = () => import('#renderer/features/keys/KeysView.vue');
const LibraryView = () => import('#renderer/features/library/LibraryView.vue');
const McpView = () => import('#renderer/features/mcp/McpView.vue');
const SignedInView = () => import('#renderer/features/mcp/SignedInView.vue');
const OwnLibraryView = () => import('#renderer/features/own-library/OwnLibraryView.vue');
const PlaygroundView = () => import('#renderer/features/playground/PlaygroundView.vue');
const PromptsView = () => import('#renderer/features/prompts/PromptsView.vue');
const ReferenceView = () => import('#renderer/features/reference/ReferenceView.vue');
const SettingsView = () => import('#renderer/features/settings/SettingsView.vue');
const ProcessedView = () => import('#renderer/features/submissions/ProcessedView.vue');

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
    { name: 'processed', path: '/processed/:id?', component: ProcessedView, props: true },
    { name: 'skills', path: '/skills/:id?', component: LibraryView, props: true },
    { name: 'draft', path: '/skills/drafts/:id', component: DraftView, props: true },
    { name: 'computer', path: '/computer/:id?', component: ComputerView, props: true, meta: owner },
    { name: 'adopt', path: '/computer/adopt', component: AdoptView, meta: owner },
    { name: 'prompts', path: '/prompts/:id?', component: PromptsView, props: true },
    { name: 'styles', path: '/prompts/styles/:id?', component: StylesView, props: true },
    { name: 'mcp', path: '/mcp/:id?', component: McpView, props: true },
    { name: 'keys', path: '/keys', component: KeysView },
    { name: 'people', path: '/people', component: PeopleView },
    { name: 'audit', path: '/audit', component: AuditView },
    { name: 'catalog', path: '/catalog/:id?', component: CatalogView, props: true, meta: members },
    {
      name: 'library',
      path: '/library/:id?',
      component: OwnLibraryView,
      props: true,
      meta: members,
    },
    {
      name: 'playground',
      path: '/playground/:id?',
      component: PlaygroundView,
      props: true,
      meta: members,
    },
    {
      name: 'settings',
      path: '/settings/:section?',
      component: SettingsView,
      props: true,
      meta: members,
    },
    { name: 'device', path: '/device', component: DeviceView, meta: members },
    { name: 'welcome', path: '/welcome', component: WelcomeView, meta: members },
    { name: 'sign-in', path: '/sign-in', component: SignInView, meta: anyone },
    { name: 'join', path: '/join', component: JoinView, meta: anyone },
    { name: 'mcp-signed-in', path: '/mcp-signed-in', component: SignedInView, meta: anyone },
    { name: 'api', path: '/api', component: ReferenceView, meta: anyone },
    { path: '/:rest(.*)', redirect: '/inbox' },
  ],
});
