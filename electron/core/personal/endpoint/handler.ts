import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { VERSION } from '#shared/platform/version.ts';
import type { Context } from '../context.ts';
import { offerFor } from './offered-skills.ts';
import { addPrompts } from './prompts.ts';
import { skillSourceOf } from './skill-source.ts';
import { addTools } from './tools.ts';

/** Serves both protocol generations, and keeps nothing between requests. */
export function createHandler(context: Context) {
  const handler = createMcpHandler(({ authInfo }) => serverFor(context, authInfo?.clientId));
  return {
    /** With an account, that account's own items are offered beside the catalog. */
    fetch: (request: Request, accountId?: string) =>
      handler.fetch(request, {
        authInfo: accountId ? { clientId: accountId, token: '', scopes: [] } : undefined,
      }),
    close: () => handler.close(),
  };
}

function serverFor(context: Context, accountId?: string): McpServer {
  const offer = offerFor(context.db, accountId);
  const skills = new SkillsExtension({
    source: skillSourceOf(offer),
    onWarning: ({ path, message }) => context.log.warn(`${path}: ${message}`),
  });
  const server = new McpServer({ name: 'skilldesk', version: VERSION }, { extensions: [skills] });
  addTools(server, context, offer);
  if (accountId) addPrompts(server, context.db, accountId);
  return server;
}
