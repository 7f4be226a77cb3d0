import type { Settings } from '#shared/settings/routes.ts';
import type { Database } from '../database/connection.ts';
import { settings } from './tables.ts';

const DEFAULTS: Settings = { submissionsPerHour: 30, maxPendingItems: 50 };

export function readSettings(db: Database): Settings {
  const rows = db.select().from(settings).all();
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}
