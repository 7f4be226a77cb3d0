import { tasks as delivery } from '#core/delivery/tasks.ts';
import { tasks as mcp } from '#core/mcp/tasks.ts';
import { tasks as personal } from '#core/personal/tasks.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { tasks as platform } from '#core/platform/tasks.ts';
import { tasks as registry } from '#core/registry/tasks.ts';
import { tasks as trials } from '#core/trials/tasks.ts';
import { auditAsCsv } from './audit/csv.ts';
import { searchAudit } from './audit/list.ts';
import { exportEverything } from './backups/export.ts';
import { stageRestore } from './backups/restore.ts';
import { verifyFile } from './backups/verify.ts';
import { writeBackup } from './backups/write.ts';

/** Wraps a task that opens a database file of its own, and so does not use the worker's connection. */
function withoutDatabase<Input, Output>(work: (input: Input) => Output) {
  return (_db: Database, input: Input) => work(input);
}

/** Every task that a worker can run. */
export const tasks = {
  ...platform,
  ...registry,
  ...mcp,
  ...delivery,
  ...personal,
  ...trials,
  auditAsCsv,
  exportEverything: withoutDatabase(exportEverything),
  searchAudit,
  stageRestore: withoutDatabase(stageRestore),
  verifyFile: withoutDatabase(verifyFile),
  writeBackup: withoutDatabase(writeBackup),
};
