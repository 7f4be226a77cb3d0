import { isIPv4 } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '#core/platform/context.ts';
import { isPrivate } from '#shared/identity/sharing/private-names.ts';
import { DAY_MS } from '#shared/platform/limits.ts';
import { openAuthority, type Authority } from './authority.ts';

export interface Hosts {
  /** The name or address in links. */
  main: string;
  /**
   * Other names and addresses that lead to this machine. They are certified only if they are
   * private.
   */
  others: string[];
}

export interface Issued {
  authority: Authority;
  certificate: string;
  /** The certificate for callers who ask for the authority's public host by name. */
  publicCertificate?: string;
  hosts: Hosts;
  issuedAt: number;
}

const RENEW_AFTER_MS = 30 * DAY_MS;

/**
 * Returns certificates for these hosts. `current` is used again for as long as it is right and
 * fresh.
 */
export async function issueCertificates(
  context: Context,
  hosts: Hosts,
  current?: Issued,
): Promise<Issued> {
  const now = context.clock();
  const isFresh = current && Math.abs(now - current.issuedAt) < RENEW_AFTER_MS;
  if (isFresh && isDeepStrictEqual(hosts, current.hosts)) return current;

  const publicHost = isPrivate(hosts.main) ? null : hosts.main;
  const authority = await openAuthority(context, publicHost);
  const { signServer } = await import('./sign.ts');
  const sign = (names: string[]) => signServer(authority.key, names, now);
  const privateHosts = [...new Set([hosts.main, ...hosts.others])].filter(isPrivate);
  const issued = { authority, hosts, issuedAt: now };

  // One name outside its constraints voids a whole certificate for those who trusted the authority
  // before it allowed that name. So it gets its own, unless it is an address, which no caller names.
  if (publicHost && isIPv4(publicHost)) {
    return { ...issued, certificate: await sign([publicHost, ...privateHosts]) };
  }
  return {
    ...issued,
    certificate: await sign(privateHosts),
    publicCertificate: publicHost ? await sign([publicHost]) : undefined,
  };
}
