import { failure } from '#shared/errors/app-error.ts';
import type { Restoration, SkillDetail, SkillQuery } from '#shared/skills/schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { describeSkill } from './describe.ts';
import {
  compareVersions,
  exportVersion,
  getVersion,
  listVersions,
  readVersionFile,
} from './history.ts';
import { isSlowSearch } from '../search/dispatch.ts';
import { listSkills } from './list.ts';
import { PUBLISHING_TOPICS, setPublished } from './publishing.ts';
import { requireLiveSkill, requireVersion } from './queries.ts';
import { addVersion } from './versions.ts';
import { requireStandingVersion } from './withdrawn.ts';

export const skillOperations = {
  list,
  get: getSkill,
  versions: listVersions,
  version: getVersion,
  compare: compareVersions,
  file: readVersionFile,
  export: exportVersion,
  restore,
  publish,
  unpublish,
};

function list({ db, workers }: Context, query: SkillQuery) {
  return isSlowSearch(db, query) ? workers.readers.run('listSkills', query) : listSkills(db, query);
}

function getSkill({ db }: Context, id: string): SkillDetail {
  return describeSkill(db, id);
}

function restore(context: Context, actor: Acting, skillId: string, wanted: Restoration) {
  return commit(context, ['skills', 'drafts', 'submissions', 'audit'], (db, now) => {
    const latest = requireLiveSkill(db, skillId);
    const { version: fromVersion, note, expectedVersion = latest.latestVersion } = wanted;
    const { manifest, description, declaredVersion } = requireVersion(db, skillId, fromVersion);
    if (manifest === latest.manifest) {
      throw failure('version_unchanged', { version: latest.latestVersion });
    }

    const origin = { kind: 'restore', fromVersion } as const;
    const content = {
      manifest,
      description,
      declaredVersion,
      origin,
      note,
      author: actorOf(actor),
    };
    const { version } = addVersion(db, { skillId, expectedVersion }, content, now);
    recordAudit(db, actor, now, 'skill.restore', latest, { version, fromVersion, note });
    if (wanted.publish) setPublished(db, actor, skillId, version, now);
    return describeSkill(db, skillId);
  });
}

function publish(context: Context, actor: Acting, id: string, version?: number) {
  return commit(context, PUBLISHING_TOPICS, (db, now) => {
    const chosen =
      version === undefined
        ? requireStandingVersion(db, requireLiveSkill(db, id))
        : requireVersion(db, id, version);
    setPublished(db, actor, id, chosen.version, now);
    return describeSkill(db, id);
  });
}

function unpublish(context: Context, actor: Acting, id: string) {
  return commit(context, PUBLISHING_TOPICS, (db, now) => {
    setPublished(db, actor, id, null, now);
    return describeSkill(db, id);
  });
}
