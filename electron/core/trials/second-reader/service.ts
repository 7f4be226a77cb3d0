import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { requireItem } from '#core/registry/submissions/items.ts';
import { failure } from '#shared/trials/errors.ts';
import type { ReadingRequest } from '#shared/trials/second-reader/schemas.ts';
import type { Context } from '../context.ts';
import { describeItemReading } from './describe.ts';
import { requireReader } from './queries.ts';
import { readState, turnOff, turnOn } from './setting.ts';
import { startReadings } from './start.ts';

export const secondReaderOperations = { state: readState, turnOn, turnOff, get, read };

function get({ db }: Context, itemId: string, target?: string) {
  return describeItemReading(db, requireItem(db, itemId), target);
}

/** Asking for what is already read, or being read, changes nothing. */
function read(context: Context, actor: Acting, itemId: string, { target, again }: ReadingRequest) {
  return commit(context, (tx, now) => {
    const item = requireItem(tx, itemId);
    if (item.status !== 'pending') throw failure('item_not_pending', { status: item.status });
    const reader = requireReader(tx);
    if (startReadings(tx, reader, { item, target, again, accountId: actor.id }, now)) {
      const details = { modelId: reader.profile.modelId, address: reader.address };
      recordAudit(tx, actor, now, 'reader.read', item, details);
    }
    return describeItemReading(tx, item, target);
  });
}
