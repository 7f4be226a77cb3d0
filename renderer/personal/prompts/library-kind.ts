import { MessageSquareText } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { LibraryKind } from '#renderer/registry/library/kind-types.ts';
import { api } from '../api.ts';

export const promptKind: LibraryKind = {
  name: 'prompts',
  label: ['Prompts', '提示词'],
  icon: MessageSquareText,
  order: 30,
  team: { view: 'prompts', topic: 'prompts', load: (query) => api.prompts.list({ query }) },
  catalog: {
    topic: 'prompts',
    load: (query) => api.prompts.listOffered({ query }),
    pane: defineAsyncComponent(() => import('./OfferedPrompt.vue')),
    emptyText: [
      'A prompt appears here once an admin has added it.',
      '管理员添加后，提示词会出现在这里。',
    ],
  },
};
