import { networkInterfaces } from 'node:os';
import { Agent, fetch as fetchWith, type RequestInit as AgentInit } from 'undici';
import { fault } from '#shared/mcp/problems.ts';
import { isOwnServer } from '#shared/mcp/schemas.ts';
import type { Database } from '../database/connection.ts';
import { permittedAddresses } from '../http/address-rule.ts';
import { readSettings } from '../settings/read.ts';
import { OPEN_GATE, pinnedTo, resolveHost, type Gate } from './client/reach.ts';

/**
 * The way out for everything that is sent on a server's behalf. For one in a member's library, each
 * request is judged afresh and goes to the very addresses that were judged, so that neither a redirect
 * nor a name that resolves differently the second time leads into a private network.
 */
export function gateFor(db: Database, serverId: string): Gate {
  if (!isOwnServer(serverId)) return OPEN_GATE;

  async function resolve(url: URL) {
    const resolved = await resolveHost(url);
    const localNetworks = Object.values(networkInterfaces()).flatMap(
      (addresses) => addresses?.flatMap(({ cidr }) => cidr ?? []) ?? [],
    );
    const rule = { allowed: readSettings(db).memberHosts, localNetworks };
    const permitted = permittedAddresses(url, resolved, rule);
    if (permitted.length === 0) throw fault('address_private', { host: url.host });
    return permitted;
  }

  return {
    resolve,
    async fetch(url, init) {
      const connect = pinnedTo(await resolve(new URL(url)));
      // No connection is kept for a later request.
      const dispatcher = new Agent({ connect, pipelining: 0 });
      const answer = await fetchWith(url, {
        ...(init as AgentInit),
        redirect: 'manual',
        dispatcher,
      });
      const { body, status, statusText, headers } = answer;
      return new Response(body as ReadableStream | null, {
        status,
        statusText,
        headers: [...headers],
      });
    },
  };
}
