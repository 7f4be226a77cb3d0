export const toolNamed = (name, more) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: 'object', properties: { text: { type: 'string' } } },
  ...more,
});

export const textResult = (text) => ({ content: [{ type: 'text', text }] });

/** A minimal server of the handshake generation, by method. */
export const USUAL_ANSWERS = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: 'scripted', version: '1.0' },
  }),
  'tools/list': () => ({ tools: [toolNamed('echo')] }),
  'tools/call': (params) => textResult(params.arguments.text ?? ''),
};

export const LONG_ID = '1234567890123456789';

/** Servers that write their messages in ways of their own. `write` turns an answer into its text. */
export const WRITERS = {
  nulls: { write: (answer) => JSON.stringify({ result: null, error: null, ...answer }) },
  malformed: { write: ({ id }) => JSON.stringify({ jsonrpc: '2.0', id, error: 'Not today' }) },
  long: {
    'tools/list': () => ({
      tools: [
        toolNamed('echo', {
          inputSchema: { type: 'object', properties: { id: { type: 'integer', default: 'LONG' } } },
          outputSchema: {
            type: 'object',
            properties: { id: { type: 'integer', maximum: 'LONG' } },
          },
        }),
      ],
    }),
    'tools/call': () => ({ content: [], structuredContent: { id: 'LONG' } }),
    write: (answer) => JSON.stringify(answer).replaceAll('"LONG"', LONG_ID),
  },
};

/** The same answers from a server of revision 2026-07-28 alone. */
export function asStateless(answers) {
  const write = answers.write ?? JSON.stringify;
  const stamp = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
  return {
    ...answers,
    initialize: undefined,
    'server/discover': () => ({ supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }),
    write: ({ result, ...answer }) =>
      write({ ...answer, ...(result && { result: { ...stamp, ...result } }) }),
  };
}

/** Resolves to nothing where the answer has dealt with the request itself, or means to leave it hanging. */
export async function respond(answers, { id, method, params = {} }, exchange) {
  const answer = { ...USUAL_ANSWERS, ...answers }[method];
  if (!answer) return { jsonrpc: '2.0', id, error: { code: -32601, message: 'Method not found' } };
  const result = await answer(params, { ...exchange, id });
  return result && { jsonrpc: '2.0', id, ...(result.error ? result : { result }) };
}

/** Writes 100 MB with no line break, as fast as it is taken. Resolves to how much was. */
export async function flood(stream) {
  const megabyte = Buffer.alloc(2 ** 20, 'x');
  let sent = 0;
  stream.on('error', () => undefined);
  for (; sent < 100 && !stream.destroyed; sent++) {
    await new Promise((resolve) => {
      stream.once('close', resolve).write(megabyte, () => resolve(stream.off('close', resolve)));
    });
  }
  return sent;
}
