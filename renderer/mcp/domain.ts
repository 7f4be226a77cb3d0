import type { Domain } from '#renderer/platform/domain-types.ts';
import { problemExplainers } from '#renderer/platform/extension-points.ts';
import { libraryKinds } from '#renderer/registry/extension-points.ts';
import { inLibrary } from '#renderer/registry/library/in-library.ts';
import type { names, routes } from '#shared/mcp/contract.ts';
import type { routes as earlier } from '#shared/registry/contract.ts';
import { CHINESE_ERRORS } from './errors.zh.ts';
import { serverKind } from './servers/library-kind.ts';
import { describeProblem } from './servers/problems.ts';

export const mcp: Domain<typeof names, Exclude<keyof typeof routes, keyof typeof earlier>> = {
  places: [],
  views: [
    inLibrary('mcp', '/mcp/:id?', () => import('./servers/McpView.vue')),
    {
      name: 'mcp-signed-in',
      path: '/mcp-signed-in',
      component: () => import('./servers/SignedInView.vue'),
      meta: { openTo: 'anyone' },
    },
  ],
  settings: [],
  queries: {
    mcp: ['own-library', 'accounts'],
    tester: ['mcp'],
  },
  extensions: [
    libraryKinds.add(serverKind),
    problemExplainers.add(({ message, details: values = {} }) =>
      describeProblem({ code: String(values.problem), cause: message, fix: '', values }),
    ),
  ],
  errors: CHINESE_ERRORS,
  jobTypes: {
    'mcp.refresh': ['Refresh MCP tools', '刷新 MCP 工具'],
  },
  routeGroups: {
    mcp: ['MCP servers', 'MCP 服务器'],
    tester: ['MCP tester', 'MCP 调试'],
    mcpCallback: ['MCP sign-in', 'MCP 登录'],
    offeredMcp: ['MCP for members', '成员可用的 MCP'],
    ownTester: ['Their tester', '我的 MCP 调试'],
  },
};
