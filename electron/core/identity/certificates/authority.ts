import { generateKeyPairSync } from 'node:crypto';
import { commit } from '#core/platform/commit.ts';
import type { Context } from '#core/platform/context.ts';
import { FINGERPRINT } from '#shared/platform/fingerprint.ts';
import { accountOperations } from '../accounts/service.ts';
import { fingerprintOfKey } from './fingerprint.ts';
import { readAuthorities, writeAuthorities, type StoredAuthority } from './stored.ts';

export type Authority = Omit<StoredAuthority, 'sealedKey'> & { key: string };

/**
 * Opens the registry's certificate authority, and makes it at first need. An authority whose key
 * cannot be opened stays stored ahead of its successor, so that putting `secret.key` back brings
 * its fingerprint back.
 */
export async function openAuthority(
  context: Context,
  publicHost: string | null,
): Promise<Authority> {
  const { db, vault } = context;
  const authorities = readAuthorities(db);
  const found = authorities.find(({ sealedKey }) => vault.opens(sealedKey));
  const { sealedKey, ...authority } = found ?? newAuthority(context, authorities.length > 0);
  const key = vault.open(sealedKey);
  if (found?.publicHost === publicHost) return { ...found, key };

  const { signAuthority } = await import('./sign.ts');
  const signed = { ...authority, publicHost, certificate: await signAuthority(key, publicHost) };
  const place = found ? authorities.indexOf(found) : authorities.length;
  const updated = authorities.toSpliced(place, 1, { ...signed, sealedKey });
  await commit(context, (tx) => writeAuthorities(tx, updated));
  return { ...signed, key };
}

function newAuthority(context: Context, replacesOne: boolean) {
  const forTeam = accountOperations.hasTeam(context) ? 'first' : null;
  // About one key in four has a fingerprint of letters and digits alone.
  for (;;) {
    const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const fingerprint = fingerprintOfKey(publicKey);
    if (!FINGERPRINT.test(fingerprint)) continue;
    const key = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
    const newBecause: StoredAuthority['newBecause'] = replacesOne ? 'key_lost' : forTeam;
    return { sealedKey: context.vault.seal(key), fingerprint, newBecause };
  }
}
