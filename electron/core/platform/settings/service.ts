import type { Settings } from '#shared/platform/settings/routes.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit } from '../commit.ts';
import type { Context } from '../context.ts';
import { settingsChanged } from './hooks.ts';
import { readSettings } from './read.ts';
import { writeGroup } from './write.ts';

export const settingsOperations = { get: getSettings, update: updateSettings };

function getSettings({ db }: Context): Settings {
  return readSettings(db);
}

function updateSettings(context: Context, actor: Acting, wanted: Partial<Settings>) {
  return commit(context, (tx, now) => {
    const changes = changedFields(readSettings(tx), wanted);
    if (changes) {
      writeGroup(tx, '', changes);
      settingsChanged.emit(tx, changes);
      recordAudit(tx, actor, now, 'settings.update', { id: 'settings', name: '' }, changes);
    }
    return readSettings(tx);
  });
}
