import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { recalls, skills } from '../skills/tables.ts';
import {
  countsOf,
  differingPaths,
  isLine,
  isVersionLine,
  readContents,
  surplus,
  type Contents,
} from './contents.ts';
import { readHistory, type PastVersion } from './history.ts';
import { findRewordings } from './rewording.ts';
import type { Reversal } from './regressions.ts';

/**
 * Finds the lines that a withdrawn version added, that members do not get now, and that the item
 * has: in any file, whoever pushes it and whatever its base is. In an item that was made from a
 * withdrawn version, a line that has been reworded a little counts too.
 */
export function findRevived(
  db: Database,
  history: PastVersion[],
  { item, base }: { item: Contents; base?: PastVersion },
  publishedVersion: number | null,
): Reversal[] {
  const withdrawn = history.filter(({ isWithdrawn }) => isWithdrawn).reverse();
  if (withdrawn.length === 0) return [];
  const sound = history.filter(({ wasPublished, isWithdrawn }) => wasPublished && !isWithdrawn);
  const published = sound.find(({ version }) => version === publishedVersion) ?? sound[0];
  const fresh = addedBy(db, item, readContents(db, published?.manifest));

  return withdrawn.flatMap((past) => {
    if (fresh.size === 0) return [];
    const before = sound.find(({ version }) => version < past.version);
    const added = addedBy(db, readContents(db, past.manifest), readContents(db, before?.manifest));
    const gone = [...added.keys()].filter((text) => !fresh.has(text));
    const reworded = base?.isWithdrawn
      ? findRewordings(gone.filter(isLine), [...fresh.keys()])
      : [];
    return [...added.keys(), ...reworded].flatMap((text): Reversal[] => {
      const found = fresh.get(text);
      // The first version to bring a line answers for it.
      fresh.delete(text);
      return found ? [{ ...found, reason: 'revives', past, fate: 'returned', count: 1 }] : [];
    });
  });
}

const trashedNamed = oncePerConnection((db) =>
  db
    .select({ id: skills.id, publishedVersion: skills.publishedVersion })
    .from(skills)
    .where(
      and(
        isNotNull(skills.trashedAt),
        eq(skills.name, sql.placeholder('name')),
        eq(skills.kind, sql.placeholder('kind')),
      ),
    )
    .prepare(),
);

/** A skill in the trash has given up its name, but what was withdrawn from it is still withdrawn. */
export function findRevivedFromTrash(
  db: Database,
  { kind, name }: Named,
  item: Contents,
): Reversal[] {
  return trashedNamed(db)
    .all({ kind, name })
    .flatMap(({ id, publishedVersion }) =>
      findRevived(db, readHistory(db, id), { item }, publishedVersion),
    );
}

const recallOfDeleted = oncePerConnection((db) =>
  db
    .select({ reason: recalls.reason })
    .from(recalls)
    .leftJoin(skills, eq(skills.id, recalls.skillId))
    .where(
      and(
        eq(recalls.name, sql.placeholder('name')),
        eq(recalls.kind, sql.placeholder('kind')),
        isNull(skills.id),
      ),
    )
    .prepare(),
);

/** The files of a skill that was deleted for good are gone, so nothing shows whether they return. */
export function findRecallOfDeleted(db: Database, { kind, name }: Named) {
  return recallOfDeleted(db).get({ kind, name });
}

/** Returns the lines that a version added, keyed by their text without its indentation. */
function addedBy(db: Database, next: Contents, previous: Contents) {
  const added = new Map<string, { path: string; entry: string }>();
  for (const path of differingPaths(next, previous)) {
    const file = next.get(path);
    const entries = surplus(countsOf(db, file), countsOf(db, previous.get(path))).keys();
    for (const entry of entries) {
      const isTelling = isLine(entry)
        ? saysSomething(path, entry)
        : entry.includes(file?.sha256 ?? '');
      if (isTelling) added.set(entry.trim(), { path, entry });
    }
  }
  return added;
}

/**
 * Whether a line has content of its own. Any later change may add a bracket, a code fence or a
 * version number.
 */
function saysSomething(path: string, line: string): boolean {
  const isSyntax = /^\s*(?:(?:```|~~~)\w*|fi|done|esac|end|else:?|try:)$/.test(line);
  return /[\p{L}\p{N}]/u.test(line) && !isSyntax && !isVersionLine(path, line);
}
