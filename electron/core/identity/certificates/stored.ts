import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { readGroup } from '#core/platform/settings/read.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import type { Sharing } from '#shared/identity/sharing/routes.ts';

export interface StoredAuthority {
  sealedKey: string;
  fingerprint: string;
  certificate: string;
  /** The one name or address outside the private ones that the certificate allows. */
  publicHost: string | null;
  /** This is set if teammates knew the registry before it had this key. */
  newBecause: Sharing['fingerprintIsNew'];
}

const PREFIX = 'certificates.';

/**
 * The first authority whose key opens is the one in use. There are several only if `secret.key` was
 * lost.
 */
export function readAuthorities(db: Database): StoredAuthority[] {
  return readGroup(db, PREFIX, { authorities: [] as StoredAuthority[] }).authorities;
}

export function writeAuthorities(tx: Transaction, authorities: StoredAuthority[]): void {
  writeGroup(tx, PREFIX, { authorities });
}
