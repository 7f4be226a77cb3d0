import { createRouter, createWebHashHistory } from 'vue-router';
import SignInView from '#renderer/features/accounts/SignInView.vue';
import AuditView from '#renderer/features/audit/AuditView.vue';
import DraftView from '#renderer/features/drafts/DraftView.vue';
import KeysView from '#renderer/features/keys/KeysView.vue';
import LibraryView from '#renderer/features/library/LibraryView.vue';
import SettingsView from '#renderer/features/settings/SettingsView.vue';
import InboxView from '#renderer/features/submissions/InboxView.vue';
import ProcessedView from '#renderer/features/submissions/ProcessedView.vue';

// After the `#`, so that no view's address can ever clash with a route of the API.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { name: 'inbox', path: '/inbox/:id?', component: InboxView, props: true },
    { name: 'processed', path: '/processed/:id?', component: ProcessedView, props: true },
    { name: 'skills', path: '/skills/:id?', component: LibraryView, props: true },
    { name: 'draft', path: '/skills/drafts/:id', component: DraftView, props: true },
    { name: 'keys', path: '/keys', component: KeysView },
    { name: 'audit', path: '/audit', component: AuditView },
    { name: 'settings', path: '/settings', component: SettingsView },
    { name: 'sign-in', path: '/sign-in', component: SignInView },
    { path: '/:rest(.*)', redirect: '/inbox' },
  ],
});
