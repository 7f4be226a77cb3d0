import { ProtocolError, ProtocolErrorCode, type McpServer } from '@modelcontextprotocol/server';
import type { Database } from '#core/platform/database/connection.ts';
import { fillPrompt, variablesOf } from '#shared/personal/prompts/variables.ts';
import { ownPrompts } from '../own-items/tables.ts';
import { listWithHandles } from './own-items.ts';

const refusal = (message: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, message);

/**
 * Offers an account's own and workspace prompts, with each variable as an argument. They are read
 * only when asked for.
 */
export function addPrompts({ server }: McpServer, db: Database, accountId: string): void {
  const all = () => listWithHandles(db, ownPrompts, accountId);
  server.registerCapabilities({ prompts: {} });

  server.setRequestHandler('prompts/list', () => ({
    prompts: all().map(({ handle, name, description, content }) => ({
      name: handle,
      title: name,
      description,
      arguments: variablesOf(content).map((variable) => ({ name: variable, required: true })),
    })),
  }));

  server.setRequestHandler('prompts/get', ({ params }) => {
    const prompt = all().find(({ handle }) => handle === params.name);
    if (!prompt) throw refusal(`There is no prompt ${params.name} in your libraries.`);
    const values = new Map(Object.entries(params.arguments ?? {}));
    const missing = variablesOf(prompt.content).filter((name) => !values.has(name));
    if (missing.length > 0) throw refusal(`Give a value for ${missing.join(', ')}.`);

    const content = { type: 'text', text: fillPrompt(prompt.content, values) } as const;
    return { description: prompt.description, messages: [{ role: 'user', content }] };
  });
}
