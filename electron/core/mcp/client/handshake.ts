import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  ElicitRequestSchema,
  ToolListChangedNotificationSchema,
  type ElicitResult,
} from '@modelcontextprotocol/sdk/types.js';
import { jsonObjectSchema } from '#shared/mcp/servers/schemas.ts';
import { CAPABILITIES, CLIENT_INFO, NO_TIMEOUT, type ProtocolAdapter } from './client.ts';

/** The adapter for the revisions up to 2025-11-25, which open with `initialize`. */
export const adapter: ProtocolAdapter = {
  httpTransport: (url, fetch, isLegacySse) =>
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- many servers speak nothing newer
    new (isLegacySse ? SSEClientTransport : StreamableHTTPClientTransport)(url, { fetch }),

  async connect(transport, listener) {
    const client = new Client(CLIENT_INFO, { capabilities: CAPABILITIES });
    client.setRequestHandler(
      ElicitRequestSchema,
      ({ params }, { signal }) => listener.ask(params, signal) as Promise<ElicitResult>,
    );
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => listener.toolsChanged());

    // The client tells the negotiated version to its transport alone.
    let protocolVersion = '';
    const tell = transport.setProtocolVersion?.bind(transport);
    transport.setProtocolVersion = (version) => tell?.((protocolVersion = version));
    await client.connect(transport, NO_TIMEOUT);

    return {
      protocolVersion,
      serverInfo: client.getServerVersion(),
      capabilities: client.getServerCapabilities() ?? {},
      instructions: client.getInstructions() ?? '',
      request: (method, params, { signal, onprogress }) =>
        client.request({ method, params }, jsonObjectSchema, { signal, onprogress, ...NO_TIMEOUT }),
    };
  },
};
