import { hash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eq, isNull } from 'drizzle-orm';
import type { Exported } from '#shared/backups/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { checkPaths } from '#shared/files/portable-paths.ts';
import { composeSkillMd, withFrontmatter } from '#shared/skill-md/compose.ts';
import { readOwner } from '../accounts/queries.ts';
import type { Database } from '../database/connection.ts';
import { nameKeyOf } from '../database/names.ts';
import { formatOf, reading } from '../database/read-only.ts';
import { asFailure } from '../database/storage-failure.ts';
import { drafts } from '../drafts/tables.ts';
import { digestOf } from '../files/content.ts';
import { readBlob, readManifest } from '../files/read.ts';
import { imageStyles } from '../image-styles/tables.ts';
import { listOwn } from '../own-library/scope.ts';
import { ownPrompts, ownSkills } from '../own-library/tables.ts';
import { prompts } from '../prompts/tables.ts';
import { skills, skillVersions as versions } from '../skills/tables.ts';
import { PARTIAL, requireFolder } from './copy.ts';
import { stampOf } from './files.ts';
import type { DatabaseFile } from './verify.ts';

type Exporting = DatabaseFile & { folder: string; history: boolean; now: number };
type Output = ReturnType<typeof outputIn>;

/** Leaves room for a number and an extension within 255 bytes. */
const NAME_LENGTH = 60;

/** Writes one moment of the library into a new folder, which appears whole or not at all. */
export function exportEverything({ path, format, folder, history, now }: Exporting): Exported {
  requireFolder(folder);
  const target = join(folder, `skilldesk-export-${stampOf(now)}`);
  if (existsSync(target)) throw failure('backup_exists', { path: target });
  const partial = mkdtempSync(target + PARTIAL);
  try {
    const counts = reading(path, (db) => {
      db.$client.exec('BEGIN');
      if (formatOf(db) !== format) {
        throw failure(formatOf(db) < format ? 'database_too_old' : 'database_too_new', { path });
      }
      const output = outputIn(db, partial);
      const skillCount = output.attempt('skills', () => writeSkills(db, output, history)) ?? 0;
      output.attempt('drafts', () => writeDrafts(db, output));
      const ownCount = output.attempt('my-library/skills', () => writeOwnSkills(db, output)) ?? 0;
      const promptCount = output.attempt('prompts', () => writePrompts(db, output)) ?? 0;
      return { skills: skillCount + ownCount, prompts: promptCount, damaged: output.damaged };
    });
    renameSync(partial, target);
    return { ...counts, path: target };
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

function writeSkills(db: Database, output: Output, history: boolean): number {
  const live = db.select().from(skills).where(isNull(skills.trashedAt)).all();
  for (const { id, name, latestVersion, publishedVersion } of live) {
    for (const { version, manifest } of db
      .select()
      .from(versions)
      .where(eq(versions.skillId, id))
      .all()) {
      if (version === latestVersion) output.manifest(`skills/${name}`, manifest);
      else if (version === publishedVersion) output.manifest(`published/${name}`, manifest);
      if (history) output.manifest(`history/${name}/v${version}`, manifest);
    }
  }
  return live.length;
}

function writeDrafts(db: Database, output: Output): void {
  for (const { name, manifest } of db.select().from(drafts).where(eq(drafts.edited, true)).all()) {
    output.manifest(output.claim('drafts', name), manifest);
  }
}

function writeOwnSkills(db: Database, output: Output): number {
  const own = listOwn(db, ownSkills, readOwner(db).id);
  for (const skill of own) {
    output.file(
      `${output.claim('my-library/skills', skill.name)}/${SKILL_FILE}`,
      composeSkillMd(skill),
    );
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

function outputIn(db: Database, root: string) {
  const [taken, damaged] = [new Set<string>(), [] as string[]];

  function file(path: string, content: string | Buffer, executable = false) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { mode: executable ? 0o755 : 0o644 });
  }

  /** Damage to one part must not keep the rest from being saved. */
  function attempt<Result>(part: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!['blob_not_found', 'database_damaged'].includes(asFailure(error)?.code ?? '')) {
        throw error;
      }
      damaged.push(part);
      return undefined;
    }
  }

  function manifest(folder: string, digest: string) {
    const files = attempt(folder, () => readManifest(db, digest));
    if (files && digestOf(files) !== digest) damaged.push(`${folder} (some files)`);
    for (const { path, sha256, executable } of files ?? []) {
      attempt(`${folder}/${path}`, () => {
        const bytes = readBlob(db, sha256);
        if (hash('sha256', bytes) !== sha256 || path.split('/').includes('..')) {
          throw failure('database_damaged');
        }
        file(`${folder}/${path}`, bytes, executable);
      });
    }
  }

  /** A name that every system takes, and that nothing else in the folder has in any case. */
  function claim(folder: string, name: string): string {
    const plain = Array.from(name.replace(/[^\p{L}\p{M}\p{N} _-]/gu, '_'))
      .slice(0, NAME_LENGTH)
      .join('')
      .trim();
    const stem = plain && checkPaths([plain]).length === 0 ? plain : `_${plain}`;
    for (let number = 1; ; number++) {
      const path = `${folder}/${stem}${number > 1 ? ` ${number}` : ''}`;
      const key = nameKeyOf(path.toUpperCase());
      if (taken.has(key)) continue;
      taken.add(key);
      return path;
    }
  }
  return { file, manifest, claim, attempt, damaged };
}
