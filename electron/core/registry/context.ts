import type { Context as Earlier } from '#core/identity/context.ts';
import type { WorkersFor } from '#core/platform/workers/pool.ts';
import type { Syncs } from './sources/syncs.ts';
import type { tasks } from './tasks.ts';

export type Context = Earlier & { workers: WorkersFor<typeof tasks>; syncs: Syncs };
