import type { Component } from 'vue';
import type { RouteRecordRaw } from 'vue-router';

/**
 * The route of a list under the Library's header. The list is given the `id` in `path`.
 * Members may follow any such address, since the header takes them from an admin's list to the catalog.
 */
export function inLibrary(
  name: string,
  path: string,
  component: () => Promise<{ default: Component }>,
): RouteRecordRaw {
  return {
    path,
    component: () => import('./LibraryView.vue'),
    meta: { place: 'library', openTo: 'members' },
    children: [{ name, path: '', component, props: true }],
  };
}
