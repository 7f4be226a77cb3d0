import { acceptedContent, inputRequired, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { textResult } from './answers.js';

/** A server on the 2.x packages, which speak revision 2026-07-28. */
export function statelessServer() {
  const server = new McpServer({ name: 'stateless', version: '2.0' });
  const inputSchema = z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) });
  const outputSchema = z.object({ region: z.string() });
  server.registerTool(
    'where',
    { description: 'Repeats a region.', inputSchema, outputSchema },
    (input) => ({ ...textResult(input.region), structuredContent: input }),
  );
  server.registerTool('greet', { description: 'Asks for a name.' }, ({ mcpReq }) => {
    const given = acceptedContent(mcpReq.inputResponses, 'who');
    if (given) return textResult(`Hello, ${given.name}`);
    const who = inputRequired.elicit({
      message: 'Your name?',
      requestedSchema: z.object({ name: z.string() }),
    });
    return inputRequired({ inputRequests: { who } });
  });
  return server;
}
