import type { Settings } from '#shared/settings/routes.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { settings } from './tables.ts';

const DEFAULTS: Settings = { submissionsPerHour: 30, maxPendingItems: 50 };

const allSettings = oncePerConnection((db) => db.select().from(settings).prepare());

export function readSettings(db: Database): Settings {
  const rows = allSettings(db).all();
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}
