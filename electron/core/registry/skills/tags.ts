import { eq, sql } from 'drizzle-orm';
import {
  oncePerConnection,
  type Database,
  type Transaction,
} from '#core/platform/database/connection.ts';
import { skillTags } from './tables.ts';

const tagsBySerial = oncePerConnection((db) =>
  db
    .select({ tag: skillTags.tag })
    .from(skillTags)
    .where(eq(skillTags.skillSerial, sql.placeholder('serial')))
    .prepare(),
);

export function tagsOf(db: Database, { serial }: { serial: number }): string[] {
  const rows = tagsBySerial(db).all({ serial });
  return rows.map(({ tag }) => tag).sort();
}

export function replaceTags(tx: Transaction, { serial }: { serial: number }, tags: string[]): void {
  tx.delete(skillTags).where(eq(skillTags.skillSerial, serial)).run();
  for (const tag of tags) tx.insert(skillTags).values({ skillSerial: serial, tag }).run();
}
