import {
  Client,
  StreamableHTTPClientTransport,
  type ElicitResult,
  type Tool,
} from '@modelcontextprotocol/client';
import { jsonObjectSchema } from '#shared/mcp/servers/schemas.ts';
import { CAPABILITIES, CLIENT_INFO, NO_TIMEOUT, type ProtocolAdapter } from './client.ts';

const REVISION = '2026-07-28';

/** The adapter for revision 2026-07-28, which has no handshake and no session. */
export const adapter: ProtocolAdapter = {
  httpTransport: (url, fetch) => new StreamableHTTPClientTransport(url, { fetch }),

  async connect(transport, listener) {
    const client = new Client(CLIENT_INFO, {
      capabilities: CAPABILITIES,
      versionNegotiation: { mode: { pin: REVISION } },
    });
    client.setRequestHandler(
      'elicitation/create',
      ({ params }, { mcpReq }) => listener.ask(params, mcpReq.signal) as Promise<ElicitResult>,
    );
    await client.connect(transport, NO_TIMEOUT);

    return {
      protocolVersion: client.getNegotiatedProtocolVersion() ?? REVISION,
      serverInfo: client.getServerVersion(),
      capabilities: client.getServerCapabilities() ?? {},
      instructions: client.getInstructions() ?? '',
      request(method, params, { tool, ...given }) {
        const options = { ...given, ...NO_TIMEOUT };
        if (!tool) return client.request({ method, params }, jsonObjectSchema, options);
        // With a definition the client mirrors arguments into headers, and never sends a call twice.
        const toolDefinition = { ...tool, outputSchema: undefined } as Tool;
        return client.callTool({ ...params, name: tool.name }, { ...options, toolDefinition });
      },
    };
  },
};
