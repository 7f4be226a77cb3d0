import type { Database } from '#core/platform/database/connection.ts';
import { failure } from '#shared/trials/errors.ts';
import type { ConversationFields } from '#shared/trials/playground/schemas.ts';
import { requireCard } from '../personas/cards.ts';
import { requirePersona } from '../personas/service.ts';
import type { ConversationRow } from './tables.ts';

/** Returns the version of its persona that the conversation's next reply would use. */
export function personaOf(db: Database, row: ConversationRow) {
  if (!row.personaId) return null;
  const { personaSync: sync, personaVersion } = row;
  const version = sync === 'follow' ? undefined : (personaVersion ?? undefined);
  const persona = requirePersona(db, row.accountId, row.personaId, version);
  return { ...persona, sync, deleted: persona.deletedAt !== null };
}

export function personaColumns(
  db: Database,
  row: ConversationRow,
  { persona }: ConversationFields,
) {
  if (!persona) return persona === null ? { personaId: null, personaVersion: null } : {};
  const { id, version, deletedAt } = requirePersona(db, row.accountId, persona.id, persona.version);
  if (deletedAt !== null && id !== row.personaId) throw failure('persona_not_found');
  return { personaId: id, personaVersion: version, personaSync: persona.sync };
}

export function cardColumns(db: Database, row: ConversationRow, { cardId }: ConversationFields) {
  if (!cardId) return cardId === undefined ? {} : { cardId: null, card: null };
  const { name, description } = requireCard(db, row.accountId, cardId);
  return { cardId, card: { name, description } };
}
