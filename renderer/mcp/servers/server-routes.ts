import { isOwnServer } from '#shared/mcp/servers/schemas.ts';
import { api } from '../api.ts';
import { ownServerApis, type OwnServerApi } from '../extension-points.ts';

// The same views serve a server of the catalog and a member's own server.

export function ownServerApi(): OwnServerApi {
  const [found] = ownServerApis.all();
  if (!found) throw new Error('No domain keeps members’ own servers');
  return found;
}

export const serverApi = (id: string) => (isOwnServer(id) ? ownServerApi() : api.mcp);

export const testerApi = (id: string) => (isOwnServer(id) ? api.ownTester : api.tester);
