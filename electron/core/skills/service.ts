import type { Skill } from '#shared/skills/schemas.ts';
import type { Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import {
  compareVersions,
  exportVersion,
  getVersion,
  listVersions,
  readVersionFile,
} from './history.ts';
import { listSkills } from './list.ts';
import { setPublished } from './publishing.ts';
import { requireSkill, requireVersion } from './queries.ts';

export const skillOperations = {
  list: listSkills,
  get: getSkill,
  versions: listVersions,
  version: getVersion,
  compare: compareVersions,
  file: readVersionFile,
  export: exportVersion,
  publish,
  unpublish,
};

function getSkill({ db }: Context, id: string): Skill {
  return requireSkill(db, id);
}

function publish(context: Context, actor: Acting, id: string, version?: number): Promise<Skill> {
  return commit(context, ['skills', 'audit'], (db, now) => {
    setPublished(db, actor, id, requireVersion(db, id, version).version, now);
    return getSkill(context, id);
  });
}

function unpublish(context: Context, actor: Acting, id: string): Promise<Skill> {
  return commit(context, ['skills', 'audit'], (db, now) => {
    setPublished(db, actor, id, null, now);
    return getSkill(context, id);
  });
}
