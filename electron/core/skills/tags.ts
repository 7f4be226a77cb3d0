import { eq, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '../database/connection.ts';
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

export function replaceTags(db: Database, { serial }: { serial: number }, tags: string[]): void {
  db.delete(skillTags).where(eq(skillTags.skillSerial, serial)).run();
  for (const tag of tags) db.insert(skillTags).values({ skillSerial: serial, tag }).run();
}
