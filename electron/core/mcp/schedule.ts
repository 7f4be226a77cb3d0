import { and, eq } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';
import { enqueue } from '../jobs/queue.ts';
import { jobs } from '../jobs/tables.ts';
import type { ServerRow } from './tables.ts';

/** Keeps one repeating job for each enabled server. Call it inside the transaction that changes the server. */
export function scheduleRefresh(
  db: Database,
  { id, name, enabled, toolRefreshIntervalMs: repeatMs }: ServerRow,
  now: number,
): void {
  db.delete(jobs)
    .where(and(eq(jobs.jobType, 'mcp.refresh'), eq(jobs.scopeKey, id)))
    .run();
  if (!enabled || repeatMs === 0) return;
  // The next round is its retry.
  enqueue(
    db,
    {
      jobType: 'mcp.refresh',
      scopeType: 'mcp',
      scopeKey: id,
      subject: name,
      repeatMs,
      maxAttempts: 1,
    },
    now,
  );
}
