import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';

/** A real MCP client of either generation, until the test ends. */
export async function connectAgent(address, token, isOld = true) {
  const about = { name: 'test', version: '1' };
  const client = isOld
    ? new OldClient(about)
    : new Client(about, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  const requestInit = { headers: token ? { authorization: `Bearer ${token}` } : {} };
  const Transport = isOld ? OldTransport : StreamableHTTPClientTransport;
  await client.connect(new Transport(new URL(address), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}
