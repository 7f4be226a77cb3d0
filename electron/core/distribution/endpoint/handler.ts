import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { VERSION } from '#shared/app/version.ts';
import type { Context } from '../../context.ts';
import { skillSourceOf } from './skill-source.ts';
import { addTools } from './tools.ts';

/** Serves both protocol generations, and keeps nothing between requests. */
export function createHandler(context: Context) {
  const skills = new SkillsExtension({
    source: skillSourceOf(context.db),
    onWarning: ({ path, message }) => context.log.warn(`${path}: ${message}`),
  });
  return createMcpHandler(() => {
    const server = new McpServer({ name: 'skilldesk', version: VERSION }, { extensions: [skills] });
    addTools(server, context);
    return server;
  });
}
