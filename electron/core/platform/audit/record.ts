import { eq } from 'drizzle-orm';
import type { Actor } from '#shared/platform/actor.ts';
import type { AuditAction } from '#shared/platform/contract-types.ts';
import { shorten } from '#shared/platform/template.ts';
import type { Transaction } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { auditEntries } from './tables.ts';

/** Who is acting, and from which network address. */
export interface Acting extends Actor {
  address: string | null;
}

/** The part of a caller that is stored with what they did. */
export function actorOf({ kind, id, name }: Actor): Actor {
  return { kind, id, name };
}

/** Makes the target's name for an audit entry about many things at once. */
export function namesOf(things: { name: string }[]): string {
  return shorten(things.map(({ name }) => name).join(', '));
}

/** Writes an audit entry, and returns its id. */
export function recordAudit(
  tx: Transaction,
  actor: Acting,
  now: number,
  action: AuditAction,
  target: { id: string; name: string },
  details: Record<string, unknown> = {},
): string {
  const id = timeOrderedId('aud');
  tx.insert(auditEntries)
    .values({
      id,
      action,
      actorKind: actor.kind,
      actorId: actor.id,
      actorName: actor.name,
      address: actor.address,
      targetId: target.id,
      targetName: target.name,
      details,
      createdAt: now,
    })
    .run();
  return id;
}

/** The actor for what Skilldesk does or finds by itself. */
export const THIS_COMPUTER: Acting = {
  kind: 'computer',
  id: 'computer',
  name: 'This computer',
  address: null,
};

/** Replaces an entry's details with what `work` returns. While `work` runs, the log lacks the entry. */
export function completeEntry(
  tx: Transaction,
  entry: typeof auditEntries.$inferSelect,
  work: () => Record<string, unknown>,
): void {
  tx.delete(auditEntries).where(eq(auditEntries.id, entry.id)).run();
  const details = work();
  tx.insert(auditEntries)
    .values({ ...entry, details })
    .run();
}
