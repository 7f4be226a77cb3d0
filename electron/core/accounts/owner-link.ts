import { ownerLinkOf } from '#shared/accounts/owner-link.ts';
import { failure } from '#shared/errors/app-error.ts';
import { readAddress } from '../data-folder/lock.ts';
import { placesIn } from '../data-folder/places.ts';
import { connect, type Database } from '../database/connection.ts';
import { formatOf, reading } from '../database/read-only.ts';
import { deleteTokens, issueToken } from './credentials.ts';
import { readOwner } from './queries.ts';

/** Call it inside a transaction. Earlier links stop working. */
export function issueOwnerCode(db: Database, now: number): string {
  const { id } = readOwner(db);
  deleteTokens(db, id, 'link');
  return issueToken(db, 'link', id, now).token;
}

/**
 * A link to the Skilldesk that has this folder, made from another process. No route gives one out:
 * being able to write to the database is what shows that the caller is the owner.
 */
export function createOwnerLinkIn(folder: string, format: number, now: number): string {
  const { database } = placesIn(folder);
  const isSameFormat = reading(database, formatOf) === format;
  const url = readAddress(folder);
  if (!url) throw failure('folder_not_served', { folder });
  if (!isSameFormat) throw failure('folder_served_by_other_version', { folder });
  const db = connect(database);
  try {
    return ownerLinkOf(url, db.$client.transaction(() => issueOwnerCode(db, now)).immediate());
  } finally {
    db.$client.close();
  }
}
