import type { Database } from '#core/platform/database/connection.ts';
import { describeFile } from '#core/platform/files/content.ts';
import { readFile, readManifest } from '#core/platform/files/read.ts';
import { findServed, listServed, type Served } from '#core/registry/catalog/served.ts';
import { SKILL_FILE, type SkillFile } from '#shared/platform/files/manifest.ts';
import { composeSkillMd } from '#shared/registry/skill-md/compose.ts';
import { ownSkills } from '../own-items/tables.ts';
import { listWithHandles } from './own-items.ts';

export interface OfferedSkill {
  /** The name by which the tools know the skill. */
  handle: string;
  description: string;
  /** What the skill's URIs begin with, after `skill://`. The last part is its name. */
  root: string;
  files(): SkillFile[];
  read(path: string): Buffer;
}

export type Offer = ReturnType<typeof offerFor>;

export function uriOf({ root }: OfferedSkill, path: string): string {
  return `skill://${root}/${path.split('/').map(encodeURIComponent).join('/')}`;
}

/** Lists, for one request, the published skills and an account's private ones. */
export function offerFor(db: Database, accountId?: string) {
  const asOffered = ({ name, description, digest }: Served): OfferedSkill => ({
    handle: name,
    description,
    root: name,
    files: () => readManifest(db, digest),
    read: (path) => readFile(db, digest, path),
  });

  let loaded: OfferedSkill[] | undefined;
  const own = () => (loaded ??= accountId ? privateSkills(db, accountId) : []);
  return {
    own,
    all: () => [...own(), ...listServed(db).map(asOffered)],
    /** Finds a skill by its handle, or by the first part of its root. */
    find(key: string): OfferedSkill | undefined {
      const served = findServed(db, key);
      if (served) return asOffered(served);
      return own().find(({ handle, root }) => handle === key || root.startsWith(`${key}/`));
    },
  };
}

function privateSkills(db: Database, accountId: string): OfferedSkill[] {
  return listWithHandles(db, ownSkills, accountId).map((skill) => {
    const read = () => Buffer.from(composeSkillMd(skill));
    return {
      handle: skill.handle,
      description: skill.description,
      root: `${skill.id}/${skill.name}`,
      files: () => [describeFile(SKILL_FILE, read(), false)],
      read,
    };
  });
}
