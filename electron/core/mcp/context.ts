import type { WorkersFor } from '#core/platform/workers/pool.ts';
import type { Context as Earlier } from '#core/registry/context.ts';
import type { Sessions } from './servers/sessions.ts';
import type { tasks } from './tasks.ts';

export type Context = Earlier & {
  workers: WorkersFor<typeof tasks>;
  /** The open connections to MCP servers. */
  mcp: Sessions;
};
