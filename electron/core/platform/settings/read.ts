import type { Settings } from '#shared/platform/settings/routes.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { settings } from './tables.ts';

const DEFAULTS: Settings = {
  submissionsPerHour: 30,
  maxPendingItems: 50,
  memberDailyTokens: 500_000,
  trustedHosts: [],
  memberHosts: [],
};

const allSettings = oncePerConnection((db) => db.select().from(settings).prepare());

export function readSettings(db: Database): Settings {
  return readGroup(db, '', DEFAULTS);
}

/** Reads the settings whose names start with `prefix`. */
export function readGroup<Group extends object>(
  db: Database,
  prefix: string,
  defaults: Group,
): Group {
  const stored = new Map(
    allSettings(db)
      .all()
      .map(({ name, value }) => [name, value]),
  );
  const entries = Object.entries(defaults).map(([name, usual]: [string, unknown]) => [
    name,
    stored.get(prefix + name) ?? usual,
  ]);
  return Object.fromEntries(entries) as Group;
}
