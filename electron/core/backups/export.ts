import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eq, isNull } from 'drizzle-orm';
import type { Exported } from '#shared/backups/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { composeSkillMd, withFrontmatter } from '#shared/skill-md/compose.ts';
import { readOwner } from '../accounts/queries.ts';
import type { Database } from '../database/connection.ts';
import { PARTIAL } from '../database/copy.ts';
import { formatOf, reading } from '../database/read-only.ts';
import { renameWithRetries } from '../disk/rename.ts';
import { drafts } from '../drafts/tables.ts';
import { imageStyles } from '../image-styles/tables.ts';
import { describeCopy } from '../own-library/export.ts';
import { listOwn } from '../own-library/scope.ts';
import { ownPrompts, ownSkills } from '../own-library/tables.ts';
import { prompts } from '../prompts/tables.ts';
import { recalls, skills, skillVersions as versions } from '../skills/tables.ts';
import { standingVersionOf, withdrawalsOf } from '../skills/withdrawn.ts';
import { outputIn, type Output } from './export-output.ts';
import { stampOf } from './files.ts';
import type { DatabaseFile } from './verify.ts';
import { requireFolder } from './write.ts';

interface Exporting extends DatabaseFile {
  folder: string;
  makesFolder?: boolean;
  history: boolean;
  now: number;
}

const WITHDRAWN_FILE = 'withdrawn.json';

/** Writes one moment of the library into a new folder, which appears whole or not at all. */
export function exportEverything(exporting: Exporting): Exported {
  const { path, format, folder, history, now } = exporting;
  return reading(path, (db) => {
    db.$client.exec('BEGIN');
    if (formatOf(db) !== format) {
      throw failure(formatOf(db) < format ? 'database_too_old' : 'database_too_new', { path });
    }
    if (exporting.makesFolder) mkdirSync(folder, { recursive: true });
    requireFolder(folder);
    const target = join(folder, `skilldesk-export-${stampOf(now)}`);
    if (existsSync(target)) throw failure('backup_exists', { path: target });

    const partial = mkdtempSync(target + PARTIAL);
    try {
      const counts = writeAll(db, outputIn(db, partial), history);
      renameWithRetries(partial, target);
      return { ...counts, path: target };
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  });
}

function writeAll(db: Database, output: Output, history: boolean) {
  const skillCount = output.attempt('skills', () => writeSkills(db, output, history)) ?? 0;
  output.attempt(WITHDRAWN_FILE, () => writeWithdrawn(db, output));
  output.attempt('drafts', () => writeDrafts(db, output));
  const ownCount = output.attempt('my-library/skills', () => writeOwnSkills(db, output)) ?? 0;
  const promptCount = output.attempt('prompts', () => writePrompts(db, output)) ?? 0;
  return { skills: skillCount + ownCount, prompts: promptCount, damaged: output.damaged };
}

function writeSkills(db: Database, output: Output, history: boolean): number {
  const live = db.select().from(skills).where(isNull(skills.trashedAt)).all();
  let count = 0;
  for (const { id, name, latestVersion, publishedVersion } of live) {
    const all = output.attempt(`skills/${name}`, () =>
      db.select().from(versions).where(eq(versions.skillId, id)).all(),
    );
    if (all) count++;
    const standing = all && output.attempt(`skills/${name}`, () => standingVersionOf(db, { id }));
    for (const { version, manifest } of all ?? []) {
      if (version === standing?.version) output.manifest(`skills/${name}`, manifest);
      else if (version === latestVersion) output.manifest(`withdrawn/${name}`, manifest);
      else if (version === publishedVersion) output.manifest(`published/${name}`, manifest);
      if (history) output.manifest(`history/${name}/v${version}`, manifest);
    }
  }
  return count;
}

/** Says which versions must not be used, also of skills that are gone. */
function writeWithdrawn(db: Database, output: Output): void {
  const live = db.select().from(skills).where(isNull(skills.trashedAt)).all();
  const withdrawn = {
    versions: live.flatMap(({ id, name }) =>
      withdrawalsOf(db, id).map((one) => ({ name, ...one })),
    ),
    recalls: db
      .select()
      .from(recalls)
      .all()
      .map(({ name, version, digest, reason, recalledAt }) => ({
        name,
        version,
        digest,
        reason,
        recalledAt: new Date(recalledAt).toISOString(),
      })),
  };
  if (withdrawn.versions.length + withdrawn.recalls.length === 0) return;
  output.file(WITHDRAWN_FILE, `${JSON.stringify(withdrawn, null, 2)}\n`);
}

function writeDrafts(db: Database, output: Output): void {
  for (const { name, manifest } of db.select().from(drafts).where(eq(drafts.edited, true)).all()) {
    output.manifest(output.claim('drafts', name), manifest);
  }
}

function writeOwnSkills(db: Database, output: Output): number {
  const own = listOwn(db, ownSkills, readOwner(db).id);
  for (const skill of own) {
    const folder = output.claim('my-library/skills', skill.name);
    output.file(`${folder}/${SKILL_FILE}`, composeSkillMd(skill));
    const copy = output.attempt(`${folder}.json`, () => describeCopy(db, skill));
    if (copy) output.file(`${folder}.json`, `${JSON.stringify(copy, null, 2)}\n`);
  }
  return own.length;
}

function writePrompts(db: Database, output: Output): number {
  const shelves = {
    prompts: db.select().from(prompts).all(),
    'my-library/prompts': listOwn(db, ownPrompts, readOwner(db).id),
  };
  for (const [shelf, rows] of Object.entries(shelves)) {
    for (const { name, description, content } of rows) {
      output.file(
        `${output.claim(shelf, name)}.md`,
        withFrontmatter({ name, description }, content),
      );
    }
  }
  for (const { name, hiddenPrompt } of db.select().from(imageStyles).all()) {
    output.file(
      `${output.claim('image-styles', name)}.md`,
      withFrontmatter({ name }, hiddenPrompt),
    );
  }
  return Object.values(shelves).flat().length;
}
