import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { ADMIN_TOKEN } from '#tests/helpers/client.js';
import { addServer, programOf } from '#tests/helpers/mcp.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { asStateless, LONG_ID, toolNamed, WRITERS } from '#tests/mcp-servers/answers.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const { admin, url: registry } = await shareRegistry();

const TRANSPORTS = {
  'stateless HTTP': async (manner) => ({
    url: (await serveScripted(asStateless(WRITERS[manner]))).url,
  }),
  stdio: (manner) => programOf(manner).fields,
  JSON: async (manner) => ({ url: (await serveScripted(WRITERS[manner])).url }),
  'an event stream': async (manner) => ({
    url: (await serveScripted({ ...WRITERS[manner], streams: true })).url,
  }),
};
const serve = async (transport, manner) => addServer(admin, await TRANSPORTS[transport](manner));

async function textAt(path) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  return (await fetch(registry + path, { headers })).text();
}

test.for(Object.keys(TRANSPORTS))(
  'over %s, a null beside a result or an error is passed over',
  async (transport) => {
    const server = await serve(transport, 'nulls');
    expect(await server.diagnose()).toMatchObject({
      ok: true,
      warnings: [{ code: 'message_irregular', values: { name: 'error' } }],
    });
    expect((await server.call('echo', { text: 'Hi' })).result.content[0].text).toBe('Hi');
    const { error } = await server.post('/prompts/get', { name: 'absent' });
    expect(error.details).toMatchObject({ problem: 'server_error', code: -32601 });
    expect(JSON.stringify(await server.get('/connection/log'))).toContain('\\"error\\":null');
  },
);

test.for(Object.keys(TRANSPORTS))(
  'over %s, an answer that cannot be read is no timeout',
  async (transport) => {
    const { problem } = await (await serve(transport, 'malformed')).diagnose();
    expect(problem.code).toBe('answer_malformed');
    expect(problem.cause).toContain('"error":"Not today"');
  },
);

test.for(Object.keys(TRANSPORTS))(
  'over %s, a long whole number keeps its digits',
  async (transport) => {
    const server = await serve(transport, 'long');
    const call = await server.call('echo');
    expect(call.outputCheck).toEqual({ matches: true, problem: null });
    expect(await textAt(`${server.path}/calls/${call.id}`)).toContain(
      `"structuredContent":{"id":${LONG_ID}}`,
    );
    expect((await server.get('/connection/log')).entries.at(-1).text).toContain(`"id":${LONG_ID}`);

    // Its schema holds one too, which must not make the tool look changed.
    await server.patch({ enabled: true, toolRefreshIntervalMs: 0 });
    expect((await server.sync()).heldTools).toEqual([]);
    expect(await textAt(`${server.path}/tools`)).toContain(`"default":${LONG_ID}`);

    const again = await server.call('echo', { id: JSON.rawJSON(LONG_ID) });
    const sent = `"arguments":{"id":${LONG_ID}}`;
    expect(await textAt(`${server.path}/calls/${again.id}`)).toContain(sent);
    expect((await server.get('/connection/log')).entries.map(({ text }) => text).join()).toContain(
      sent,
    );
  },
);

test('a change in the last digit of a tool’s number is held, and shown', async () => {
  const { url, answers } = await serveScripted({ ...WRITERS.long });
  const server = await addServer(admin, { url, toolRefreshIntervalMs: 0 });
  await server.sync();
  await server.patch({ enabled: true });
  answers.write = (answer) => WRITERS.long.write(answer).replaceAll(LONG_ID, '1234567890123456788');
  expect((await server.sync()).heldTools).toEqual([{ name: 'echo', change: 'modified' }]);
  const [{ beforeText, afterText }] = (await server.get('/review')).files;
  expect(beforeText).toContain(`default: ${LONG_ID}\n`);
  expect(afterText).toContain('default: 1234567890123456788\n');
});

test.for(['handshake', 'stateless'])(
  'a %s server’s question and its answer keep their digits',
  async (generation) => {
    const requestedSchema = {
      type: 'object',
      properties: { id: { type: 'integer', default: 'LONG' } },
    };
    const question = {
      method: 'elicitation/create',
      params: { message: 'Which?', requestedSchema },
    };
    const bodies = [];
    const usual = {
      write: WRITERS.long.write,
      gate: (_request, _response, body) => void bodies.push(body),
    };
    const { url } = await serveScripted(
      generation === 'stateless'
        ? asStateless({
            ...usual,
            'tools/call': ({ inputResponses }) =>
              inputResponses
                ? { content: [] }
                : { resultType: 'input_required', inputRequests: { question } },
          })
        : {
            ...usual,
            'tools/call': (_params, { response }) =>
              void response
                .writeHead(200, { 'content-type': 'text/event-stream' })
                .write(`data: ${usual.write({ jsonrpc: '2.0', id: 'ask', ...question })}\n\n`),
          },
    );
    const server = await addServer(admin, { url });
    await server.call('echo', {}, { wait: false });
    await expect.poll(() => textAt(`${server.path}/connection`)).toContain(`"default":${LONG_ID}`);
    const [{ id }] = (await server.get('/connection')).questions;
    await server.post(`/connection/questions/${id}`, {
      action: 'accept',
      content: { id: JSON.rawJSON(LONG_ID) },
    });
    await expect.poll(() => bodies.join()).toContain(`"content":{"id":${LONG_ID}}`);
  },
);

test('an error with no id is the answer to its HTTP request', async () => {
  const write = ({ id }) =>
    JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32700, message: `No ${id}` } });
  const { problem } = await (
    await addServer(admin, { url: (await serveScripted({ write })).url })
  ).diagnose();
  expect(problem).toMatchObject({ code: 'server_error', values: { code: -32700 } });
});

test.for([
  ['handshake', Object],
  ['stateless', asStateless],
])('in the %s generation, an empty cursor leads to the next page', async ([, speaking]) => {
  const { url } = await serveScripted(
    speaking({
      'tools/list': ({ cursor }) =>
        cursor === ''
          ? { tools: [toolNamed('second')] }
          : { tools: [toolNamed('first')], nextCursor: '' },
    }),
  );
  expect(await (await addServer(admin, { url })).sync()).toMatchObject({
    discoveredTools: [{ name: 'first' }, { name: 'second' }],
    warnings: [],
  });
});

test('a server is never failing and connected at once', async () => {
  const { url, answers } = await serveScripted();
  const server = await addServer(admin, { url });
  const status = async () => [
    (await server.get()).lastProblem?.code,
    (await server.get('/connection')).state,
  ];
  async function failOnce() {
    answers.gate = (_request, response) => response.writeHead(502).end();
    await server.sync();
    answers.gate = undefined;
    expect(await status()).toEqual(['http_error', 'failing']);
  }

  await server.diagnose();
  for (const recover of [
    server.sync,
    () => server.call('echo'),
    () => server.diagnose('?generation=handshake'),
  ]) {
    await failOnce();
    await recover();
    expect(await status()).toEqual([undefined, 'connected']);
  }
});

test('a connection’s failure is a sentence, with no code of the system’s in it', async () => {
  const { certificateFile, keyFile } = makeCertificate();
  const tls = { cert: readFileSync(certificateFile), key: readFileSync(keyFile) };
  const chatty = createServer((socket) =>
    socket
      .on('error', () => undefined)
      .resume()
      .end('SSH-2.0-x\r\n'),
  );
  await once(chatty.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void chatty.close());
  const secure = await serveScripted({ tls });

  for (const [fields, code] of [
    [{ url: secure.url }, 'tls_untrusted'],
    [{ url: (await serveScripted({ tls: {} })).url }, 'tls_failed'],
    [{ url: secure.url.replace('https', 'http') }, 'connection_lost'],
    [{ url: `http://127.0.0.1:${chatty.address().port}/mcp` }, 'not_http'],
    [{ command: certificateFile }, 'command_not_executable'],
    [{ command: import.meta.dirname }, 'command_is_folder'],
  ]) {
    const { problem } = await (await addServer(admin, fields)).diagnose();
    expect(problem.code).toBe(code);
    expect(problem.cause).not.toMatch(/[A-Z]+_[A-Z]+|\bE[A-Z]{4,}\b/);
  }
});
