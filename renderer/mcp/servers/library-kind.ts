import { Plug } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { LibraryKind } from '#renderer/registry/library/kind-types.ts';
import { api } from '../api.ts';
import { useHeldCount } from './held-count.ts';

export const serverKind: LibraryKind = {
  name: 'mcp',
  label: ['MCP servers', 'MCP 服务器'],
  icon: Plug,
  order: 40,
  team: { view: 'mcp', topic: 'mcp', load: (query) => api.mcp.list({ query }) },
  catalog: {
    topic: 'mcp',
    load: (query) => api.offeredMcp.list({ query: { ...query, sort_by: 'sort_order' } }),
    pane: defineAsyncComponent(() => import('./OfferedPane.vue')),
    emptyText: [
      'An MCP server appears here once an admin has enabled it.',
      '管理员启用后，MCP 服务器会出现在这里。',
    ],
  },
  useWaiting: useHeldCount,
};
