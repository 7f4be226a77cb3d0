import type { SharingSettings } from '#shared/sharing/routes.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { issueCertificates } from '../certificates/issue.ts';
import { commit, type Context } from '../context.ts';
import { readGroup } from '../settings/read.ts';
import { writeGroup } from '../settings/write.ts';

/** The stored side of sharing. The listener itself is the server's. */
export const sharingOperations = { read, save, site, moveSite, issueCertificates };

const PREFIX = 'sharing.';

const DEFAULTS: SharingSettings = {
  enabled: false,
  interface: '',
  port: null,
  hostName: '',
  publicUrl: '',
  trustedProxies: [],
  certificateFile: '',
  keyFile: '',
  plainHttp: false,
  announcedFingerprint: '',
  keepAwake: false,
  startAtLogin: false,
};

function read({ db }: Context): SharingSettings {
  return readGroup(db, PREFIX, DEFAULTS);
}

function save(context: Context, actor: Acting, wanted: Partial<SharingSettings>) {
  return commit(context, ['sharing', 'audit'], (db, now) => {
    const changes = changedFields(read(context), wanted);
    if (!changes) return;
    writeGroup(db, PREFIX, changes);
    recordAudit(db, actor, now, 'sharing.update', { id: 'sharing', name: '' }, changes);
  });
}

function site(context: Context): Context['site'] {
  return context.site;
}

function moveSite(context: Context, next: Context['site']): void {
  Object.assign(context.site, next);
  context.events.announce(['sharing']);
}
