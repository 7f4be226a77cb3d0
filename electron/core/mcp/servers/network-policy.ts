import { networkInterfaces } from 'node:os';
import { isAllowedByName, permittedAddresses } from '#core/platform/http/address-rule.ts';
import type { Route } from '#core/platform/http/outgoing.ts';
import { readSettings } from '#core/platform/settings/read.ts';
import { fault } from '#shared/mcp/servers/problems.ts';
import { isOwnServer } from '#shared/mcp/servers/schemas.ts';
import { unrestrictedNetwork, resolveHost, type NetworkPolicy } from '../client/reachability.ts';
import type { Context } from '../context.ts';

/**
 * Returns the network policy for everything that is sent on a server's behalf. For a member's own
 * server, each request is judged afresh and goes to the very addresses that were judged, so that
 * neither a redirect nor a name that resolves differently the second time leads into a private
 * network. A proxy is told those addresses too, and is left to resolve only a name that an admin
 * has allowed.
 */
export function networkPolicyFor({ db, outgoing }: Context, serverId: string): NetworkPolicy {
  if (!isOwnServer(serverId)) return unrestrictedNetwork(outgoing);

  async function route(url: URL): Promise<Route> {
    const proxy = await outgoing.proxyFor(url);
    const localNetworks = Object.values(networkInterfaces()).flatMap(
      (addresses) => addresses?.flatMap(({ cidr }) => cidr ?? []) ?? [],
    );
    const rule = { allowed: readSettings(db).memberHosts, localNetworks };
    if (proxy && isAllowedByName(url, rule)) return { proxy };

    const resolved = await resolveHost(outgoing, url).catch((error: unknown) => {
      throw proxy ? fault('address_unchecked', { host: url.host }) : error;
    });
    const addresses = permittedAddresses(url, resolved, rule);
    if (addresses.length === 0) throw fault('address_private', { host: url.host });
    return { proxy, addresses };
  }

  return {
    outgoing,
    route,
    fetch: async (url, init) => outgoing.fetch(url, init, await route(new URL(url))),
  };
}
