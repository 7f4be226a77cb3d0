import { expect, test } from 'vitest';
import { runSql } from '#tests/helpers/database.js';
import { addServer } from '#tests/helpers/mcp.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { kindsOf } from '#tests/helpers/review.js';
import { textResult, toolNamed } from '#tests/mcp-servers/answers.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const { admin } = await shareRegistry();

async function serverWith(tools, answers, fields) {
  const scripted = await serveScripted({ 'tools/list': () => ({ tools }), ...answers });
  return { ...scripted, ...(await addServer(admin, { url: scripted.url, ...fields })) };
}

test('a tool that may be irreversible asks first; a claim to be read-only counts once accepted', async () => {
  const server = await serverWith([
    toolNamed('plain'),
    toolNamed('read', { annotations: { readOnlyHint: true } }),
    toolNamed('wipe', { annotations: { destructiveHint: true } }),
  ]);
  async function asking() {
    const names = [];
    for (const name of ['plain', 'read', 'wipe']) {
      if (
        (await server.call(name, {}, { confirmed: false })).error?.code === 'mcp_call_unconfirmed'
      ) {
        names.push(name);
      }
    }
    return names;
  }
  expect(await asking()).toEqual(['plain', 'read', 'wipe']);
  expect(server.sent('tools/call')).toEqual([]);
  await server.patch({ enabled: true });
  expect(await asking()).toEqual(['plain', 'wipe']);
  await server.patch({ defaultSideEffectLevel: 'sandbox' });
  expect(await asking()).toEqual(['wipe']);
  expect((await server.call('other')).error.code).toBe('mcp_tool_not_found');
});

test('a call that times out is uncertain, is cancelled, and is not sent again', async () => {
  const server = await serverWith(
    [toolNamed('pay')],
    { 'tools/call': () => undefined },
    { callTimeoutMs: 300 },
  );
  expect(await server.call('pay')).toMatchObject({
    status: 'uncertain',
    result: null,
    problem: { code: 'call_timeout' },
  });
  await expect.poll(() => server.sent('notifications/cancelled')).toHaveLength(1);
  await server.diagnose();
  expect(server.sent('tools/call')).toHaveLength(1);
});

test('a call that was running when Skilldesk stopped is uncertain', async () => {
  const [first, { url }] = [
    await startRegistry(),
    await serveScripted({ 'tools/call': () => undefined }),
  ];
  const server = await addServer(first.admin, { url });
  const [quit, killed] = [
    await server.call('echo', {}, { wait: false }),
    await server.call('echo', {}, { wait: false }),
  ];
  await first.close();
  runSql(
    first.folder,
    `update tool_execution_record set status = 'running' where id = '${killed.id}'`,
  );

  const second = await startRegistry({ folder: first.folder });
  const read = async ({ id }) => (await second.admin.get(`${server.path}/calls/${id}`)).body;
  expect([await read(quit), await read(killed)]).toMatchObject([
    { status: 'uncertain', problem: { code: 'disconnected' } },
    { status: 'uncertain', problem: { code: 'call_interrupted' } },
  ]);
});

const COUNT = { type: 'object', properties: { count: { type: 'integer' } }, required: ['count'] };
test.for([
  [COUNT, { count: 1 }, undefined],
  [COUNT, { count: 'one' }, 'output_mismatch'],
  [COUNT, undefined, 'output_missing'],
  [{ type: 'object', properties: { a: { $ref: '#/nowhere' } } }, {}, 'output_unchecked'],
  [
    { type: 'object', properties: { a: { type: 'string', pattern: '^(a+)+$' } } },
    { a: `${'a'.repeat(60)}!` },
    'output_unchecked',
  ],
])('structured content is checked against %j', async ([outputSchema, structuredContent, code]) => {
  const result = { ...textResult(''), structuredContent };
  const server = await serverWith([toolNamed('count', { outputSchema })], {
    'tools/call': () => result,
  });
  const call = await server.call('count');
  expect([call.result, call.outputCheck.matches, call.outputCheck.problem?.code]).toEqual([
    result,
    !code,
    code,
  ]);
});

test(
  'the history keeps the latest calls and every saved one, and a re-run knows its origin',
  { tags: 'long' },
  async () => {
    const server = await serverWith([toolNamed('echo')]);
    const [saved, plain] = [await server.call('echo', { text: 'keep' }), await server.call('echo')];
    await admin.patch(`${server.path}/calls/${saved.id}`, { savedName: 'Smoke test' });
    expect(await server.call('echo', saved.arguments, { replayOf: saved.id })).toMatchObject({
      replayOf: saved.id,
      attemptNo: 2,
    });
    for (let count = 0; count < 200; count += 20) {
      await Promise.all(Array.from({ length: 20 }, () => server.call('echo')));
    }

    expect((await server.get('/calls')).meta.total).toBe(201);
    expect((await server.get('/calls?saved=1')).data).toMatchObject([
      { id: saved.id, savedName: 'Smoke test' },
    ]);
    expect((await server.get(`/calls/${plain.id}`)).error.code).toBe('mcp_call_not_found');
  },
);

test('definitions that clients refuse are kept, each with its warning', async () => {
  const withInput = (properties, more) => ({
    inputSchema: { type: 'object', properties, ...more },
  });
  const CASES = [
    [
      toolNamed(
        'fine',
        withInput({ list: { type: 'array', items: {} } }, { additionalProperties: false }),
      ),
      [],
    ],
    [toolNamed('has space'), ['tool.name-invalid']],
    [toolNamed('files.read'), ['tool.name-unportable']],
    [toolNamed('x'.repeat(62)), ['tool.name-unportable']],
    [toolNamed('mute', { description: ' ' }), ['tool.no-description']],
    [toolNamed('bare', { inputSchema: undefined }), ['tool.not-object']],
    [toolNamed('yes', { inputSchema: true }), ['tool.not-object']],
    [toolNamed('listed', { outputSchema: { type: 'array' } }), ['tool.not-object']],
    [
      toolNamed('anything', withInput({ outer: { type: 'object', properties: { value: true } } })),
      ['tool.boolean-schema'],
    ],
    [toolNamed('loose', withInput({ list: { type: 'array' } })), ['tool.no-items']],
    [toolNamed('either', withInput({}, { anyOf: [{}] })), ['tool.combined']],
    [toolNamed('twin'), ['tool.duplicate']],
    [toolNamed('twin', { title: 'Other' }), ['tool.duplicate']],
  ];
  const server = await serverWith(
    CASES.map(([tool]) => tool),
    {},
    { toolPrefix: 'hub_' },
  );
  const { tokenCost } = await server.sync();
  const { tools } = await server.get('/tools');
  expect(tools.map(({ definition, warnings }) => [definition, kindsOf(warnings)])).toEqual(CASES);
  expect([tools[1].tokenCost, tools.reduce((sum, tool) => sum + tool.tokenCost, 0)]).toEqual([
    31,
    tokenCost,
  ]);
});

test('a call uses the tools of the last sync, and never sends a mask', async () => {
  const scripted = await serveScripted();
  const server = await addServer(admin, {
    url: scripted.url,
    headers: { 'X-Key': 'hunter22', 'X-Org': 'acme-corp' },
  });
  await server.diagnose();
  scripted.answers['tools/list'] = () => ({ tools: [toolNamed('acme-corp_search')] });
  await server.sync();

  const first = await server.call('acme-corp_search', { text: 'hunter22' });
  expect(first).toMatchObject({ status: 'success', arguments: { text: '********' } });
  const again = await server.call(first.toolName, first.arguments, { replayOf: first.id });
  expect([again.error.code, scripted.sent('tools/call').length]).toEqual(['mcp_call_masked', 1]);
});
