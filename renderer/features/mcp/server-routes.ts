import { api } from '#renderer/app/api.ts';
import { isOwnServer } from '#shared/mcp/schemas.ts';

// The same views serve a server of the catalog and one in a member's library.

export const serverApi = (id: string) => (isOwnServer(id) ? api.ownServers : api.mcp);

export const testerApi = (id: string) => (isOwnServer(id) ? api.ownTester : api.tester);
