import type { Settings } from '#shared/settings/routes.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { readSettings } from './read.ts';
import { writeGroup } from './write.ts';

export const settingsOperations = { get: getSettings, update: updateSettings };

function getSettings({ db }: Context): Settings {
  return readSettings(db);
}

function updateSettings(context: Context, actor: Acting, wanted: Partial<Settings>) {
  return commit(context, ['settings', 'submissions', 'models', 'usage', 'audit'], (db, now) => {
    const changes = changedFields(readSettings(db), wanted);
    if (changes) {
      writeGroup(db, '', changes);
      if (changes.trustedHosts) forgetAssessments(db);
      recordAudit(db, actor, now, 'settings.update', { id: 'settings', name: '' }, changes);
    }
    return readSettings(db);
  });
}
