import { requireAccount, requireManageable } from '#core/identity/accounts/queries.ts';
import { deleteAccount } from '#core/identity/accounts/removal.ts';
import type { Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { failure } from '#shared/app/errors.ts';
import type { Belongings } from '#shared/identity/accounts/schemas.ts';
import { mergeAll, type Merged } from '#shared/platform/merge-all.ts';
import type { Context } from './context.ts';
import { DOMAINS } from './domains.ts';

export const accountRemovalOperations = { belongings, remove };

type Counted = Merged<ReturnType<NonNullable<(typeof DOMAINS)[number]['belongings']>>>;

function belongings({ db, clock }: Context, id: string): Belongings {
  requireAccount(db, id);
  return mergeAll<object>(
    DOMAINS.flatMap((domain) => domain.belongings?.(db, id, clock()) ?? []),
  ) as Counted;
}

async function remove(context: Context, actor: Acting, id: string, keep: string[]): Promise<void> {
  const { isDefault } = requireManageable(context.db, actor, id);
  if (id === actor.id) throw failure(isDefault ? 'owner_is_fixed' : 'own_access_is_fixed');
  for (const domain of DOMAINS) {
    if ('releaseAccount' in domain) await domain.releaseAccount(context, id);
  }
  await commit(context, (tx, now) => deleteAccount(tx, actor, id, keep, now));
  await context.events.accessLost.announceAndWait({ deletedAccountId: id });
}
