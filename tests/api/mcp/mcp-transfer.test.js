import { parse as parseToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { CLIENTS } from '#shared/mcp/config/schemas.ts';
import { addServer, programOf, SERVERS } from '#tests/helpers/mcp.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { kindsOf } from '#tests/helpers/review.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const shared = await shareRegistry();
const preview = async (text, { admin } = shared) =>
  (await admin.post(`${SERVERS}/import`, { text, dryRun: true })).body;
const ADDRESS = 'https://hub.example/mcp';
const CLEAN = `{\n  "mcpServers": {\n    "hub": { "url": "${ADDRESS}" }\n  }\n}\n`;

test.for([
  ['clean', CLEAN],
  ['BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  [
    'comments and trailing commas',
    `// Mine\n{ /* all */ "mcpServers": { "hub": { "url": "${ADDRESS}", }, }, }`,
  ],
  ['a Markdown fence', `\`\`\`json\n${CLEAN}\`\`\`\n`],
  ['no outer braces', `"mcpServers": { "hub": { "url": "${ADDRESS}" } }, // end`],
  ['one entry', `"hub": { "type": "streamable-http", "url": "${ADDRESS}" }`],
  ['VS Code', `{ "servers": { "hub": { "type": "http", "url": "${ADDRESS}" } }, "inputs": [] }`],
  [
    'VS Code settings',
    `{ "editor.tabSize": 2, "mcp": { "servers": { "hub": { "url": "${ADDRESS}" } } } }`,
  ],
  [
    'a project of Claude Code',
    `{ "mcpServers": {}, "projects": { "/a": { "mcpServers": { "hub": { "url": "${ADDRESS}" } } }, "/b": {} } }`,
  ],
  ['Gemini CLI', `{ "mcpServers": { "hub": { "httpUrl": "${ADDRESS}", "timeout": 5000 } } }`],
  ['Codex', `\uFEFF# Mine\r\nmodel = "a"\r\n[mcp_servers.hub]\r\nurl = "${ADDRESS}" # team\r\n`],
])('%s gives the same server', async ([, text]) => {
  expect((await preview(text)).servers).toEqual([
    {
      name: 'hub',
      outcome: 'added',
      id: null,
      transport: 'http',
      address: ADDRESS,
      missingValues: [],
      checks: [],
    },
  ]);
});

test.for([
  ['', 'mcp_config_empty'],
  ['{ "theme": "dark" }', 'mcp_config_empty'],
  ['{\n"a": { "env": { "KEY": "hunter22" }\n"b": 1 } }', 'mcp_config_syntax', 3],
  ['{\n"a": { "command": "C:\\Users\\hunter22" } }', 'mcp_config_syntax', 2],
  ['[mcp_servers.a]\nkey = hunter22', 'mcp_config_syntax', 2],
  ['{\n“mcpServers”: {} }', 'mcp_config_typography', 2],
  ['{ "mcpServers": {},\n"mcpServers": {} }', 'mcp_config_repeated', 2],
  [Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').toString(), 'mcp_config_not_utf8'],
  [`{"a":${'['.repeat(100_000)}`, 'mcp_config_syntax', 1],
  [
    JSON.stringify(
      Object.fromEntries(Array.from({ length: 201 }, (_, index) => [index, { command: 'a' }])),
    ),
    'mcp_config_too_many',
  ],
])('a faulty file is refused with its cause, and is not quoted: %#', async ([text, code, line]) => {
  const { error } = await preview(text);
  expect([error.code, error.details?.line]).toEqual([code, line]);
  expect(error.message).not.toContain('hunter22');
});

test('each entry is judged by itself', async () => {
  const mcpServers = {
    line: { command: 'npx -y "@scope/a server"', env: { PORT: 8080 } },
    spaced: { command: 'C:\\Program Files\\node.exe' },
    old: { url: 'https://hub.example/sse', trust: true },
    helped: { url: ADDRESS, headersHelper: 'get-token' },
    socket: { type: 'ws', url: 'wss://hub.example' },
    loose: { command: 'node', args: 'a.js' },
    empty: {},
    LINE: { url: ADDRESS },
  };
  const { servers } = await preview(JSON.stringify({ mcpServers }));
  expect(
    servers.map(({ name, outcome, transport, checks }) => [
      name,
      outcome,
      transport,
      ...kindsOf(checks),
    ]),
  ).toEqual([
    ['line', 'added', 'stdio'],
    ['spaced', 'added', 'stdio'],
    ['old', 'added', 'sse', 'import.ignored'],
    ['helped', 'added', 'http', 'import.helper'],
    ['socket', 'invalid', 'http', 'import.transport'],
    ['loose', 'invalid', 'http', 'import.invalid'],
    ['empty', 'invalid', 'http', 'import.invalid'],
    ['LINE 2', 'added', 'http', 'import.renamed'],
  ]);
  expect(servers[0].address).toBe("npx -y '@scope/a server'");
});

test('importing runs nothing, reads no variable by itself, and can be repeated', async () => {
  const [registry, scripted, program] = [
    await startRegistry(),
    await serveScripted(),
    programOf('plain'),
  ];
  const headers = {
    A: 'Bearer ${HUB_TOKEN}',
    B: '${env:PATH}',
    C: '${input:team-id}',
    D: '$REGION',
    E: '${LEVEL:-low}',
    F: 'pa$SWORD',
  };
  const text = JSON.stringify({
    mcpServers: {
      hub: { url: `${scripted.url}?k=\${HUB_TOKEN}`, headers },
      local: program.fields,
      unwanted: { url: ADDRESS },
    },
  });
  expect((await preview(text, registry)).servers[0].missingValues).toEqual([
    'HUB_TOKEN',
    'PATH',
    'team-id',
    'REGION',
  ]);

  const { servers } = (
    await registry.admin.post(`${SERVERS}/import`, {
      text,
      names: ['hub', 'local'],
      values: { PATH: 'b' },
    })
  ).body;
  expect(servers.map(({ outcome }) => outcome)).toEqual(['added', 'added', 'skipped']);
  expect((await preview(text, registry)).servers.map(({ outcome }) => outcome)).toEqual([
    'exists',
    'exists',
    'added',
  ]);
  const path = `${SERVERS}/${servers[0].id}`;
  expect((await registry.admin.post(`${path}/sync`)).body).toMatchObject({
    enabled: false,
    lastProblem: { code: 'values_missing' },
  });
  expect([scripted.received, program.started()]).toEqual([[], []]);

  const filled = await registry.admin.patch(path, {
    values: { HUB_TOKEN: 'hunter22', 'team-id': 'c', REGION: 'd' },
  });
  expect(filled.body).toMatchObject({ missingValues: [], url: `${scripted.url}?k=********` });
  await registry.admin.post(`${path}/sync`);
  expect(scripted.received[0]).toMatchObject({
    url: '/mcp?k=hunter22',
    headers: { a: 'Bearer hunter22', b: 'b', c: 'c', d: 'd', e: 'low', f: 'pa$SWORD' },
  });
});

test('each client gets its own form, with variables for secrets, and reads back', async () => {
  const [{ admin }, empty] = [await startRegistry(), await startRegistry()];
  await addServer(admin, {
    name: 'Team Hub',
    url: ADDRESS,
    headers: { Authorization: 'Bearer one', 'X-Api-Key': 'two' },
  });
  await addServer(admin, {
    name: 'local',
    command: 'node',
    args: ['s.js'],
    env: { API_KEY: 'three' },
  });
  await addServer(admin, { name: 'old', url: 'https://hub.example/sse' });
  const exported = {};
  for (const client of CLIENTS) {
    exported[client] = (await admin.get(`${SERVERS}/export?client=${client}`)).body;
  }
  const json = (client) => JSON.parse(exported[client].text);

  expect(json('claude-code').mcpServers).toEqual({
    local: { type: 'stdio', command: 'node', args: ['s.js'], env: { API_KEY: '${API_KEY}' } },
    old: { type: 'sse', url: 'https://hub.example/sse' },
    'team-hub': {
      type: 'http',
      url: ADDRESS,
      headers: { Authorization: 'Bearer ${TEAM_HUB_TOKEN}', 'X-Api-Key': '${TEAM_HUB_API_KEY}' },
    },
  });
  expect(json('cursor').mcpServers.local.env).toEqual({ API_KEY: '${env:API_KEY}' });
  expect(json('vscode').servers.local.env).toEqual({ API_KEY: '${env:API_KEY}' });
  expect(exported.vscode.text).not.toContain('input');
  expect(exported['claude-desktop']).toMatchObject({
    skipped: ['old', 'Team Hub'],
    expandsVariables: false,
  });
  expect(parseToml(exported.codex.text).mcp_servers).toEqual({
    local: { command: 'node', args: ['s.js'], env_vars: ['API_KEY'] },
    'team-hub': {
      url: ADDRESS,
      bearer_token_env_var: 'TEAM_HUB_TOKEN',
      env_http_headers: { 'X-Api-Key': 'TEAM_HUB_API_KEY' },
    },
  });

  for (const { text, variables, skipped } of Object.values(exported)) {
    const { servers } = await preview(text, empty);
    expect(servers.flatMap(({ checks }) => checks)).toEqual([]);
    expect([
      servers.length + skipped.length,
      servers.flatMap(({ missingValues }) => missingValues).sort(),
    ]).toEqual([3, variables.toSorted()]);
  }
});

test('a file is read as its client would read it, and its secrets stay masked', async () => {
  const { admin } = await startRegistry();
  const database = (url) => ({ mcpServers: { db: { command: 'db', env: { DATABASE_URL: url } } } });
  const text = JSON.stringify({
    inputs: [
      { id: 'p', password: true },
      { id: 'team', default: 'docs' },
    ],
    servers: {
      asks: { command: 'run', args: ['--db', '${input:p}', '${input:team}'] },
      line: { command: 'API_KEY=hunter22 /usr/bin/node s.js --token hunter22' },
      remote: { command: 'run', args: ['Authorization:${AUTH}'], env: { AUTH: 'hunter22' } },
    },
    projects: { '/a': database('one'), '/b': database('two'), '/c': database('one') },
  });
  const values = { 'p-secret': 'hunter22' };
  const { servers } = (await admin.post(`${SERVERS}/import`, { text, values })).body;
  expect(
    servers.map(({ name, outcome, missingValues }) => [name, outcome, ...missingValues]),
  ).toEqual([
    ['asks', 'added'],
    ['line', 'added'],
    ['remote', 'added'],
    ['db', 'added'],
    ['db 2', 'added'],
    ['db', 'exists'],
  ]);
  expect(servers.slice(0, 2).map(({ address }) => address)).toEqual([
    'run --db ******** docs',
    '/usr/bin/node s.js --token ********',
  ]);
  expect(JSON.stringify((await admin.get(SERVERS)).body)).not.toContain('hunter22');
});

test('an export keeps two servers’ variables apart, and says when it loses a folder', async () => {
  const { admin } = await startRegistry();
  await addServer(admin, { name: '天气', command: 'uvx', args: ['weather'], env: { TOKEN: 'a' } });
  await addServer(admin, { name: 'maps', command: 'node', cwd: '/srv', env: { TOKEN: 'b' } });
  expect((await admin.get(`${SERVERS}/export?client=cursor`)).body).toMatchObject({
    variables: ['MAPS_TOKEN', 'WEATHER_TOKEN'],
    withoutFolder: ['maps'],
  });
});
