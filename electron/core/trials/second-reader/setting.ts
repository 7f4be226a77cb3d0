import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import type { Comparison } from '#core/platform/backups/comparison.ts';
import { commit } from '#core/platform/commit.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { cancelJobs } from '#core/platform/jobs/service.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import { stopAwaiting } from '#core/registry/evidence/evidence.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { failure } from '#shared/trials/errors.ts';
import { addressOf } from '#shared/trials/models/providers.ts';
import type { NewReader, ReaderState } from '#shared/trials/second-reader/schemas.ts';
import type { Context } from '../context.ts';
import { requireUsableProfile } from '../models/queries.ts';
import { EVIDENCE_SOURCE, findReader, findSetting, unaskedTokensToday } from './queries.ts';
import { verifier } from './tables.ts';

export function readState({ db, clock }: Context): ReaderState {
  const setting = findSetting(db);
  if (!setting) return { reader: null };
  const found = findReader(db);
  return {
    reader: {
      ...setting,
      model: setting.profile,
      usedToday: unaskedTokensToday(db, clock()),
      failure: found instanceof AppError ? found.toBody() : null,
    },
  };
}

/** Items that are already waiting are not sent. */
export function turnOn(context: Context, actor: Acting, wanted: NewReader) {
  return commit(context, (tx, now) => {
    const profile = requireUsableProfile(tx, actor.id, wanted.profileId, 'chat');
    const address = addressOf(profile).base;
    if ((wanted.address ?? address) !== address) throw failure('reader_moved');
    const [stored, row] = [tx.select().from(verifier).get(), { ...wanted, address }];
    if (isDeepStrictEqual(stored, row)) return readState(context);

    if (stored?.profileId !== profile.id || stored.address !== address) cancelReadings(tx, now);
    tx.delete(verifier).run();
    tx.insert(verifier).values(row).run();
    const target = { id: profile.id, name: profile.presetName };
    recordAudit(tx, actor, now, 'reader.enable', target, {
      modelId: profile.modelId,
      address,
      readsEveryItem: row.readsEveryItem,
      unaskedTokens: row.readsEveryItem ? row.dailyTokens : undefined,
    });
    return readState(context);
  });
}

export function turnOff(context: Context, actor: Acting) {
  return commit(context, (tx, now) => {
    const setting = findSetting(tx);
    if (!setting) return;
    stopReading(tx, now);
    const { id = '', presetName: name = '' } = setting.profile ?? {};
    recordAudit(tx, actor, now, 'reader.disable', { id, name });
  });
}

/** After a restore, files are sent only where, and as often as, both the backup and the replaced data allow. */
export function carrySecondReader({ db, now, read, note }: Comparison): void {
  const restored = findSetting(db);
  if (!restored) return;
  // Replaced data that cannot be read counts as off.
  const since = read(findSetting);
  if (since?.profileId !== restored.profileId || since.address !== restored.address) {
    stopReading(db, now);
    note('secondReader');
    return;
  }
  const readsEveryItem = restored.readsEveryItem && since.readsEveryItem;
  const dailyTokens = Math.min(restored.dailyTokens, since.dailyTokens);
  if (readsEveryItem === restored.readsEveryItem && dailyTokens === restored.dailyTokens) return;
  db.update(verifier).set({ readsEveryItem, dailyTokens }).run();
  note('secondReader');
}

function stopReading(tx: Transaction, now: number): void {
  tx.delete(verifier).run();
  cancelReadings(tx, now);
  stopAwaiting(tx, EVIDENCE_SOURCE);
}

function cancelReadings(tx: Transaction, now: number): void {
  cancelJobs(tx, eq(jobs.jobType, 'reader.read'), now);
}
