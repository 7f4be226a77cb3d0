import { Library } from '@lucide/vue';
import { OfferedServerActions, ownServerApis } from '#renderer/mcp/extension-points.ts';
import { useHeldCount } from '#renderer/mcp/servers/held-count.ts';
import type { Domain } from '#renderer/platform/domain-types.ts';
import type { routes as earlier } from '#shared/delivery/contract.ts';
import type { names, routes } from '#shared/personal/contract.ts';
import { api } from './api.ts';
import { CHINESE_ERRORS } from './errors.zh.ts';
import CopyServerButton from './own-items/CopyServerButton.vue';

export const personal: Domain<typeof names, Exclude<keyof typeof routes, keyof typeof earlier>> = {
  places: [
    {
      name: 'library',
      label: ['Library', '资源库'],
      icon: Library,
      path: '/library',
      order: 20,
      openTo: 'members',
      useCount: useHeldCount,
    },
  ],
  views: [
    {
      name: 'prompts',
      path: '/prompts/:id?',
      component: () => import('./prompts/PromptsView.vue'),
      props: true,
      meta: { place: 'library' },
    },
    {
      name: 'styles',
      path: '/prompts/styles/:id?',
      component: () => import('./image-styles/StylesView.vue'),
      props: true,
      meta: { place: 'library' },
    },
    {
      name: 'library',
      path: '/library/:id?',
      component: () => import('./own-items/OwnLibraryView.vue'),
      props: true,
      meta: { place: 'library', openTo: 'members' },
    },
  ],
  settings: [],
  queries: {
    prompts: [],
    'image-styles': [],
    'own-library': ['skills', 'prompts', 'mcp', 'accounts', 'submissions'],
  },
  extensions: [OfferedServerActions.add(CopyServerButton), ownServerApis.add(api.ownServers)],
  errors: CHINESE_ERRORS,
  jobTypes: {},
  routeGroups: {
    endpoint: ['The MCP endpoint', 'MCP 端点'],
    prompts: ['Prompts', '提示词'],
    imageStyles: ['Image styles', '图片风格'],
    ownSkills: ['Your skills', '我的技能'],
    ownPrompts: ['Your prompts', '我的提示词'],
    ownServers: ['Your MCP servers', '我的 MCP 服务器'],
  },
};
