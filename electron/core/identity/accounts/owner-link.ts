import { readAddress } from '#core/platform/data-folder/lock.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import { connect, type Transaction } from '#core/platform/database/connection.ts';
import { formatOf, withReadOnlyDatabase } from '#core/platform/database/read-only.ts';
import { writeSync } from '#core/platform/database/write.ts';
import { ownerLinkOf } from '#shared/identity/accounts/owner-link.ts';
import { failure } from '#shared/identity/errors.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { deleteTokens, issueToken } from './credentials.ts';
import { readOwner } from './queries.ts';

/** Issues a sign-in code for the owner. Earlier links stop working. */
export function issueOwnerCode(tx: Transaction, now: number): string {
  const { id } = readOwner(tx);
  deleteTokens(tx, id, 'link');
  return issueToken(tx, 'link', id, now).token;
}

/** Returns a link that signs a browser in to the Skilldesk that has this folder. */
export function createOwnerLinkIn(folder: string, format: number, now: number): string {
  const { url, token } = issueIn(folder, format, (tx) => issueOwnerCode(tx, now));
  return ownerLinkOf(url, token);
}

/** Signs one command in as the owner, for an hour at most. */
export function createOwnerSessionIn(folder: string, format: number, now: number) {
  const fields = { expiresAt: now + HOUR_MS };
  return issueIn(
    folder,
    format,
    (tx) => issueToken(tx, 'session', readOwner(tx).id, now, fields).token,
  );
}

/**
 * Issues a credential for the Skilldesk that has this folder, from another process. No route gives
 * one out: being able to write to the database is what shows that the caller is the owner.
 */
function issueIn(folder: string, format: number, issue: (tx: Transaction) => string) {
  const { database } = dataFolderPaths(folder);
  const isSameFormat = withReadOnlyDatabase(database, formatOf) === format;
  const url = readAddress(folder);
  if (!url) throw failure('folder_not_served', { folder });
  if (!isSameFormat) throw failure('folder_served_by_other_version', { folder });
  const db = connect(database);
  try {
    return { url, token: writeSync(db, issue) };
  } finally {
    db.$client.close();
  }
}
