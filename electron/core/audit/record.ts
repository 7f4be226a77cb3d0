import type { Actor, AuditAction } from '#shared/audit/routes.ts';
import { shorten } from '#shared/template.ts';
import type { Database } from '../database/connection.ts';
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

/** The target's name for an entry about many things at once. */
export function namesOf(things: { name: string }[]): string {
  return shorten(things.map(({ name }) => name).join(', '));
}

/** Call it inside the transaction that makes the change. Returns the entry's id. */
export function recordAudit(
  db: Database,
  actor: Acting,
  now: number,
  action: AuditAction,
  target: { id: string; name: string },
  details: Record<string, unknown> = {},
): string {
  const id = timeOrderedId('aud');
  db.insert(auditEntries)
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

/** For what Skilldesk does or finds by itself. */
export const THIS_COMPUTER: Acting = {
  kind: 'computer',
  id: 'computer',
  name: 'This computer',
  address: null,
};
