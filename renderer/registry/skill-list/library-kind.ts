import { BookOpen } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { api } from '../api.ts';
import type { LibraryKind } from '../library/kind-types.ts';
import { loadTags } from './tags.ts';

export const skillKind: LibraryKind = {
  name: 'skills',
  label: ['Skills', '技能'],
  icon: BookOpen,
  order: 10,
  team: { view: 'skills', topic: 'skills', load: (query) => api.skills.list({ query }) },
  catalog: {
    topic: 'skills',
    load: (query) => api.catalog.list({ query }),
    tags: () => loadTags(api.catalog.tags),
    pane: defineAsyncComponent(() => import('../catalog/CatalogSkillPane.vue')),
    emptyText: [
      'A skill appears here once an admin has approved and published it. You can push the first.',
      '管理员批准并发布后，技能会出现在这里。你可以推送第一个。',
    ],
    emptyOffer: defineAsyncComponent(() => import('#renderer/identity/devices/ClientSetup.vue')),
  },
};
