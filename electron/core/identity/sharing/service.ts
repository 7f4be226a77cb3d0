import { changedFields } from '#core/platform/audit/changes.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Context } from '#core/platform/context.ts';
import { readGroup } from '#core/platform/settings/read.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import type { SharingSettings } from '#shared/identity/sharing/routes.ts';
import { issueCertificates } from '../certificates/issue.ts';

/** These operations store the sharing settings. The listener itself belongs to the server layer. */
export const sharingOperations = { read, save, publicAddress, setPublicAddress, issueCertificates };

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
  return commit(context, (tx, now) => {
    const changes = changedFields(read(context), wanted);
    if (!changes) return;
    writeGroup(tx, PREFIX, changes);
    recordAudit(tx, actor, now, 'sharing.update', { id: 'sharing', name: '' }, changes);
  });
}

function publicAddress(context: Context): Context['publicAddress'] {
  return context.publicAddress;
}

function setPublicAddress(context: Context, next: Context['publicAddress']): void {
  Object.assign(context.publicAddress, next);
  context.events.announce(['sharing']);
}
