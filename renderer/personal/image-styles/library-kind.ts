import { Palette } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { LibraryKind } from '#renderer/registry/library/kind-types.ts';
import { api } from '../api.ts';

export const styleKind: LibraryKind = {
  name: 'styles',
  label: ['Image styles', '图片风格'],
  icon: Palette,
  order: 50,
  team: { view: 'styles', topic: 'image-styles', load: (query) => api.imageStyles.list({ query }) },
  catalog: {
    topic: 'image-styles',
    load: (query) => api.imageStyles.listOffered({ query }),
    pane: defineAsyncComponent(() => import('./OfferedStyle.vue')),
    rowIcon: defineAsyncComponent(() => import('./StyleThumbnail.vue')),
    emptyText: [
      'An image style gives the Playground’s images one look. It appears here once an admin has added it.',
      '图片风格让试验场生成的图片保持同一种风格。管理员添加后，它会出现在这里。',
    ],
  },
};
