import type { ComputerSettings } from '#shared/computer/schemas.ts';
import { readOwner } from '../accounts/queries.ts';
import type { Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { enqueue } from '../jobs/queue.ts';
import { readGroup } from '../settings/read.ts';

export const SETTINGS_PREFIX = 'computer.';
const DEFAULTS: ComputerSettings = { autoUpdate: false, offerDismissed: false };

export function readComputerSettings(db: Database): ComputerSettings {
  return readGroup(db, SETTINGS_PREFIX, DEFAULTS);
}

export interface Publication {
  name: string;
  version: number;
}

/** Call it inside the transaction that publishes. Another admin's publishing never writes to the host. */
export function scheduleUpdate(
  db: Database,
  actor: Acting,
  payload: Publication,
  now: number,
): void {
  if (!readComputerSettings(db).autoUpdate || actor.id !== readOwner(db).id) return;
  const scope = { scopeType: 'computer', scopeKey: 'installs' };
  enqueue(db, { jobType: 'computer.update', ...scope, subject: payload.name, payload }, now);
}
