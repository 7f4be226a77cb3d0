import { readOwner } from '#core/identity/accounts/queries.ts';
import type { Acting } from '#core/platform/audit/record.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { enqueue } from '#core/platform/jobs/queue.ts';
import { readGroup } from '#core/platform/settings/read.ts';
import type { ComputerSettings } from '#shared/delivery/computer/schemas.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';

export const SETTINGS_PREFIX = 'computer.';
const DEFAULTS: ComputerSettings = { autoUpdate: false, offerDismissed: false };

export function readComputerSettings(db: Database): ComputerSettings {
  return readGroup(db, SETTINGS_PREFIX, DEFAULTS);
}

export interface Publication {
  kind?: Kind;
  name: string;
  version: number;
}

/**
 * Schedules an update of this computer only when the owner publishes, since no other admin may
 * write to the host.
 */
export function scheduleUpdate(
  tx: Transaction,
  actor: Acting,
  payload: Publication,
  now: number,
): void {
  if (!readComputerSettings(tx).autoUpdate || actor.id !== readOwner(tx).id) return;
  const scope = { scopeType: 'computer', scopeKey: 'installs' };
  enqueue(tx, { jobType: 'computer.update', ...scope, subject: payload.name, payload }, now);
}
