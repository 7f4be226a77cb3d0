import * as fc from 'fast-check';
import { parse as parseToml, stringify as toToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { CLIENTS } from '#shared/mcp/config/schemas.ts';
import { SERVERS } from '#tests/helpers/mcp.js';
import { shareRegistry } from '#tests/helpers/registry.js';

const { admin } = await shareRegistry();
const ADDRESS = 'https://hub.example/mcp';
const json = (value) => JSON.parse(JSON.stringify(value));
const some = (members) => (Object.keys(json(members)).length > 0 ? members : undefined);

/** Each client's spellings, from its own documentation. `carries` is what its file has a place for. */
const SPELLINGS = {
  'claude-code': {
    variable: (name) => `\${${name}}`,
    carries: ['callTimeoutMs', 'oauthClientId', 'oauthScopes'],
    entry: (s) => ({
      type: s.command ? 'stdio' : 'http',
      timeout: s.callTimeoutMs,
      oauth: some({ clientId: s.oauthClientId, scopes: s.oauthScopes?.join(' ') }),
    }),
  },
  'claude-desktop': { variable: (name) => `\${${name}}`, carries: [], entry: () => ({}) },
  cursor: {
    variable: (name) => `\${env:${name}}`,
    carries: ['oauthClientId', 'oauthScopes'],
    entry: (s) => ({ auth: some({ CLIENT_ID: s.oauthClientId, scopes: s.oauthScopes }) }),
  },
  vscode: {
    variable: (name) => `\${env:${name}}`,
    carries: ['cwd', 'oauthClientId'],
    entry: (s) => ({
      type: s.command ? 'stdio' : 'http',
      cwd: s.cwd,
      oauth: some({ clientId: s.oauthClientId }),
    }),
  },
  copilot: {
    variable: (name) => `\${${name}}`,
    carries: ['cwd', 'callTimeoutMs', 'oauthClientId', 'includeTools'],
    entry: (s) => ({
      type: s.command ? 'stdio' : 'http',
      cwd: s.cwd,
      timeout: s.callTimeoutMs,
      oauthClientId: s.oauthClientId,
      tools: s.includeTools ?? ['*'],
    }),
  },
  'gemini-cli': {
    variable: (name) => `\${${name}}`,
    carries: [
      'cwd',
      'callTimeoutMs',
      'oauthClientId',
      'oauthScopes',
      'includeTools',
      'excludeTools',
    ],
    entry: (s) => ({
      type: s.command ? undefined : 'http',
      cwd: s.cwd,
      timeout: s.callTimeoutMs,
      oauth: (s.oauthClientId ?? s.oauthScopes) && {
        enabled: true,
        clientId: s.oauthClientId,
        scopes: s.oauthScopes,
      },
      includeTools: s.includeTools,
      excludeTools: s.excludeTools,
    }),
  },
  codex: {
    variable: (name) => `\${${name}}`,
    carries: [
      'cwd',
      'connectTimeoutMs',
      'callTimeoutMs',
      'oauthClientId',
      'oauthScopes',
      'includeTools',
      'excludeTools',
      'disabled',
    ],
    entry: (s) => ({
      env: undefined,
      headers: undefined,
      env_vars: s.command && s.secret && [s.secret],
      bearer_token_env_var: s.url && s.secret,
      cwd: s.cwd,
      startup_timeout_sec: s.connectTimeoutMs && s.connectTimeoutMs / 1000,
      tool_timeout_sec: s.callTimeoutMs && s.callTimeoutMs / 1000,
      oauth: some({ client_id: s.oauthClientId }),
      scopes: s.oauthScopes,
      enabled_tools: s.includeTools,
      disabled_tools: s.excludeTools,
      enabled: s.disabled && false,
    }),
  },
};
const SETTINGS = SPELLINGS.codex.carries;

function documentOf(client, server) {
  const { variable, entry } = SPELLINGS[client];
  const { url, command, args, secret } = server;
  const where = command
    ? {
        command,
        args: args.map((arg) => (arg.variable ? variable(arg.variable) : arg)),
        env: secret && { [secret]: variable(secret) },
      }
    : { url, headers: secret && { Authorization: `Bearer ${variable(secret)}` } };
  const key = { vscode: 'servers', codex: 'mcp_servers' }[client] ?? 'mcpServers';
  return json({ [key]: { hub: { ...where, ...entry(server) } } });
}

/** Imports a document, exports it for each of these clients, and deletes what it added. */
async function through(text, clients, values) {
  const [imported] = (await admin.post(`${SERVERS}/import`, { text, values })).body.servers;
  const exported = {};
  for (const client of clients) {
    const { body } = await admin.get(`${SERVERS}/export?client=${client}`);
    const document = client === 'codex' ? json(parseToml(body.text)) : JSON.parse(body.text);
    exported[client] = {
      ...body,
      document,
      entry: Object.values(Object.values(document)[0] ?? {})[0],
    };
  }
  await admin.delete(`${SERVERS}/${imported.id}`);
  return { imported, exported };
}
const asFile = (entry) => JSON.stringify({ mcpServers: { hub: entry } });

const SCRIPTS = [
  ['sh', '-c', 'cd $HOME && exec node ${DIR:-/srv}/s.js $(date +%s) "${PORT}" $1'],
  ['/bin/bash', '-lc', 'API_KEY=$API_KEY TOKEN=$(cat ~/.t) srv --token "$TOKEN" --key `cat k`'],
  ['zsh', '-e', '-c', 'srv -H "Authorization: Bearer $PAT" ${TOKEN:?unset} ${API_KEY:-$OTHER}'],
  ['nix-shell', '--run', 'srv $HOME ${PORT}'],
  ['srv', '--replace', '${1}'],
  ['docker', 'run', '-i', 'image', 'sh', '-c', 'for file in *; do srv ${file} $HOME; done'],
  ['cmd', '/c', 'srv', '--token', '%TOKEN%', '%USERPROFILE%\\a'],
  ['C:\\Windows\\System32\\CMD.EXE', '/d', '/C', 'set API_KEY=%MY_KEY%&& srv --password %PW%'],
  ['pwsh', '-NoProfile', '-Command', 'srv --token $env:TOKEN ${env:HOME} $HOME'],
  ['bash', '-euo', 'pipefail', '-c', 'srv $HOME'],
  ['ssh', 'box', 'srv --root $HOME'],
  ['node', '-e', 'const port = 1; import(`./s${port}.js`)'],
];
const OWN_VARIABLES = [
  '${workspaceFolder}/tools/mcp.js',
  '${userHome}${/}${workspaceFolderBasename}${pathSeparator}a',
  '${workspaceFolder:api}/${config:python.path}',
  '${CLAUDE_PROJECT_DIR:-.}/s.js',
  '${CLAUDE_PLUGIN_ROOT}/s.js',
  '${extensionPath}/s.js',
];

const names = (...all) => fc.subarray(all, { minLength: 1 });
const milliseconds = fc.oneof(
  fc.constantFrom(30_000, 60_000),
  fc.integer({ min: 1000, max: 3_600_000 }),
);
const optionally = (members) => fc.record(members, { requiredKeys: [], noNullPrototype: true });
const argument = fc.oneof(
  fc.constantFrom(
    ...OWN_VARIABLES,
    '-y',
    'two words',
    '天气',
    'C:\\a b\\',
    '"quoted"',
    '100%',
    'pa$s',
    '',
  ),
  fc.record({ variable: fc.constantFrom('REGION', 'DATA_DIR') }),
);
const program = fc.tuple(
  fc
    .oneof(
      fc.constantFrom(...SCRIPTS),
      fc.array(argument, { maxLength: 4 }).map((args) => ['srv', ...args]),
    )
    .map(([command, ...args]) => ({ command, args })),
  optionally({ cwd: fc.constantFrom('/srv/my app', '${workspaceFolder}') }),
);
const remote = fc.tuple(
  fc.constant({ url: ADDRESS }),
  optionally({
    oauthClientId: fc.constantFrom('desk', '123.456'),
    oauthScopes: names('read', 'chat:write'),
  }),
);
const servers = fc
  .tuple(
    fc.oneof(program, remote),
    optionally({
      secret: fc.constantFrom('GITHUB_PAT', 'my_key'),
      connectTimeoutMs: milliseconds,
      callTimeoutMs: milliseconds,
      includeTools: names('search', 'get'),
      excludeTools: names('delete', 'drop'),
      disabled: fc.constant(true),
    }),
  )
  .map((parts) => Object.assign({}, ...parts.flat()));

test.for(CLIENTS)('a file of %s comes back whole, and in every other spelling', async (from) => {
  const property = fc.asyncProperty(servers, async (drawn) => {
    fc.pre(drawn.command !== undefined || from !== 'claude-desktop');
    const stated = SETTINGS.filter(
      (name) => name in drawn && SPELLINGS[from].carries.includes(name),
    );
    const server = Object.fromEntries(
      Object.entries(drawn).filter(([name]) => !SETTINGS.includes(name) || stated.includes(name)),
    );
    const document = documentOf(from, server);
    const clients = CLIENTS.filter((client) => server.command ?? client !== 'claude-desktop');
    const text = from === 'codex' ? toToml(document) : JSON.stringify(document);
    const { imported, exported } = await through(text, clients);

    expect(imported).toMatchObject({ outcome: 'added', checks: [] });
    for (const to of clients) {
      expect(exported[to].document, to).toEqual(documentOf(to, server));
      expect(exported[to].leftOut[0]?.settings ?? [], to).toEqual(
        stated.filter((name) => !SPELLINGS[to].carries.includes(name)),
      );
    }
  });
  await fc.assert(property, { seed: 18 + CLIENTS.indexOf(from), numRuns: 15, endOnFailure: true });
});

test.for(SCRIPTS)('a script is kept as written: %s', async ([command, ...args]) => {
  const { imported, exported } = await through(asFile({ command, args }), ['vscode']);
  expect([imported.missingValues, exported.vscode.entry.args]).toEqual([[], args]);
});

test.for([{}, { PAT: 'it"s $ecret' }])(
  'a shell reads a variable that its entry passes on, given %o',
  async (values) => {
    const args = ['-c', 'exec srv "${PAT}"'];
    const text = asFile({ command: 'sh', args, env: { PAT: '${PAT}' } });
    const { exported } = await through(text, ['vscode'], values);
    expect(exported.vscode.entry).toMatchObject({ args, env: { PAT: '${env:PAT}' } });
  },
);

test('in a script, a client’s variables are still asked for, and typed secrets still masked', async () => {
  const script =
    "srv $HOME ${env:REGION} ${input:team-id} --token hunter22 ${KEY:-hunter33} PASSWORD='$ecret'";
  const { imported, exported } = await through(asFile({ command: `sh -c "${script}"` }), [
    'cursor',
  ]);
  expect(imported.missingValues).toEqual(['REGION', 'team-id']);
  expect(exported.cursor.entry.args[1]).toBe(
    "srv $HOME ${env:REGION} ${env:TEAM_ID} --token ${env:HUB_SECRET} ${KEY:-${env:HUB_SECRET_2}} PASSWORD='${env:HUB_SECRET_3}'",
  );
});

test.for([
  ['cmd', '/c', 'npx', '${TEAM}'],
  ['npx', '-y', 'srv', '-c', '${TEAM}'],
  ['node', 's.js', '-p', '${TEAM}'],
  ['bash', 'run.sh', '-c', '$TEAM'],
  ['sh', '-c', 'srv "$0"', '${TEAM}'],
])('an argument that is no script has its variable asked for: %s', async ([command, ...args]) => {
  expect((await through(asFile({ command, args }), [])).imported.missingValues).toEqual(['TEAM']);
});

test('a client’s own variables stay as they are, and another client is told of them', async () => {
  const entry = {
    type: 'stdio',
    command: '${workspaceFolder}/bin/srv',
    args: OWN_VARIABLES,
    cwd: '${workspaceFolder}',
    env: { DB: 'sqlite:///${workspaceFolder}/a.db', CREDENTIALS: '${userHome}/key.json' },
  };
  const { imported, exported } = await through(asFile(entry), ['vscode', 'claude-code']);
  expect([imported.missingValues, exported.vscode.variables]).toEqual([[], []]);
  expect(exported.vscode.document).toEqual({ servers: { hub: entry } });
  expect(exported['claude-code'].leftOut[0].variables).toContain('${workspaceFolder}');
  expect(exported['claude-code'].leftOut[0].variables).not.toContain('${CLAUDE_PLUGIN_ROOT}');

  const env = { A: '${userHome} token=hunter22', PASSWORD: 'hunter22${userHome}' };
  const masked = await through(asFile({ command: 'srv', env }), ['vscode']);
  expect(masked.exported.vscode.text).not.toContain('hunter22');
});

test.for([
  [{ startup_timeout_ms: 20_000 }, { startup_timeout_sec: 20 }],
  [{ timeout: '90000' }, { tool_timeout_sec: 90 }],
  [{ timeout: 1800, autoApprove: [] }, { tool_timeout_sec: 1800 }, ['autoApprove']],
  [{ timeout: 86_400_000 }, { tool_timeout_sec: 3600 }, ['timeout']],
  [
    { disabled: true, disabledTools: ['a'] },
    { enabled: false, disabled_tools: ['a'] },
  ],
  [
    { oauth: { clientId: 'a', callbackPort: 80 } },
    { oauth: { client_id: 'a' } },
    ['oauth.callbackPort'],
  ],
  [{ env: { A: 'b' }, args: [], tools: { a: {} }, oauth: false }, {}, ['env', 'tools', 'oauth']],
])('%j is carried as %j, or reported', async ([given, carried, reported = []]) => {
  const { imported, exported } = await through(asFile({ url: ADDRESS, ...given }), ['codex']);
  expect(exported.codex.entry).toEqual({ url: ADDRESS, ...carried });
  expect(imported.checks.map(({ values }) => values.key)).toEqual(reported);
});

test('an OAuth client secret is asked for, and exported as a variable where it has a place', async () => {
  const auth = { CLIENT_ID: 'desk', CLIENT_SECRET: 'hunter22' };
  const { exported } = await through(asFile({ url: ADDRESS, auth }), ['cursor', 'vscode']);
  expect(exported.cursor.entry.auth.CLIENT_SECRET).toBe('${env:HUB_CLIENT_SECRET}');
  expect(exported.vscode).toMatchObject({
    variables: [],
    leftOut: [{ settings: ['oauthClientSecret'] }],
  });
  const open = await through(asFile({ url: ADDRESS, auth: { CLIENT_SECRET: '${env:S}' } }), []);
  expect(open.imported.missingValues).toEqual(['S']);
});

test.for([
  '{"hub":{"command":"srv","args":[1234567890123456789],"env":{"UNSET":null}}}',
  '[mcp_servers.hub]\ncommand = "srv"\nargs = [1234567890123456789]',
])('an unquoted id keeps its digits: %#', async (text) => {
  expect((await through(text, [])).imported.address).toBe('srv 1234567890123456789');
});

const WITH_DEFAULTS = {
  type: 'stdio',
  command: '${BIN:-/usr/bin/srv}',
  args: ['--root=${DIR:-/srv/my data}', '${DIR:-.}/${TEAM}', '${EXTRA:-}'],
  env: { LEVEL: '${LOG:-info}', API: 'http://${HOST:-localhost}:${PORT:-80}', KEY: '${KEY:-}' },
};

test('a variable with a default comes back as it was, or as its default with a report', async () => {
  const { imported, exported } = await through(asFile(WITH_DEFAULTS), CLIENTS);
  expect(imported).toMatchObject({
    missingValues: ['TEAM'],
    address: "/usr/bin/srv '--root=/srv/my data' './${TEAM}' ''",
  });
  const written = { ...WITH_DEFAULTS };
  delete written.type;
  for (const client of ['claude-code', 'copilot', 'gemini-cli']) {
    expect(exported[client]).toMatchObject({ entry: written, variables: ['TEAM'], leftOut: [] });
  }
  expect(exported.cursor.entry).toEqual({
    command: '/usr/bin/srv',
    args: ['--root=/srv/my data', './${env:TEAM}', '${env:EXTRA}'],
    env: { LEVEL: 'info', API: 'http://localhost:80', KEY: '${env:KEY}' },
  });
  for (const client of ['cursor', 'vscode', 'codex', 'claude-desktop']) {
    expect(exported[client].leftOut[0].defaults.join()).toBe('BIN,DIR,EXTRA,LOG,HOST,PORT,KEY');
  }
});

test.for([
  { url: '${BASE:-https://hub.example}/mcp', headers: { 'X-Region': '${REGION:-eu-west-1}' } },
  { url: 'https://${HOST:-hub.example}/mcp?team=${TEAM:-web}' },
  { command: 'srv', args: [], env: { DB: '${DB:-localhost:5432}', A: '${A:-天气}' } },
  { command: 'srv', args: ['${CLAUDE_PROJECT_DIR:-.}/${SUB:-docs}'] },
])('a default survives in %j', async (entry) => {
  const { exported } = await through(asFile(entry), ['claude-code']);
  expect(exported['claude-code']).toMatchObject({ entry, leftOut: [] });
});

test.for([
  { url: ADDRESS, headers: { Authorization: 'Bearer ${T:-hunter22}' } },
  { url: `${ADDRESS}?token=\${T:-hunter22}` },
  { url: ADDRESS, auth: { CLIENT_SECRET: '${S:-hunter22}' } },
  { command: 'srv', args: ['--password', '${P:-hunter22}'] },
  { command: 'srv', args: ['${API_KEY:-hunter22}'] },
  { command: 'srv', env: { PASSWORD: '${P:-hunter22}' } },
  { command: 'srv', env: { DB: '${DB:-postgres://me:hunter22@db/app}' } },
  { command: 'srv', env: { DB: 'postgres://me:hunter22@${HOST:-db}/app' } },
])('a secret in or beside a default is reported, and not exported: %j', async (entry) => {
  const { exported } = await through(asFile(entry), ['claude-code', 'cursor']);
  expect(JSON.stringify(exported)).not.toContain('hunter22');
  expect(exported.cursor.leftOut[0].defaults).toHaveLength(1);
});

test('a value that is given, or typed later, takes the place of a default', async () => {
  const text = asFile({ command: 'srv', args: ['${A:-a}', '${B:-b}', '${C:-c}'] });
  const [{ id }] = (await admin.post(`${SERVERS}/import`, { text, values: { A: 'given' } })).body
    .servers;
  await admin.patch(`${SERVERS}/${id}`, { args: ['given', 'typed', 'c'] });
  const exported = (await admin.get(`${SERVERS}/export?client=claude-code`)).body.text;
  await admin.delete(`${SERVERS}/${id}`);
  expect(JSON.parse(exported).mcpServers.hub.args).toEqual(['given', 'typed', '${C:-c}']);
});

const LOCAL = { command: 'npx', args: ['-y', 'srv'], env_vars: ['KEY'] };
const OPEN_CODE = {
  type: 'local',
  command: ['npx', '-y', 'srv'],
  environment: { KEY: '{env:KEY}' },
};
const ZED = { args: ['-y', 'srv'], env: { KEY: 'k' } };

test.for([
  [
    { command: { review: {} }, mcp: { hub: { ...OPEN_CODE, enabled: false, timeout: 8000 } } },
    { ...LOCAL, enabled: false, startup_timeout_sec: 8 },
  ],
  [{ hub: OPEN_CODE }, LOCAL],
  [
    {
      mcp: {
        timeout: { startup: 45_000, execution: 1000 },
        servers: { hub: { ...OPEN_CODE, cwd: '.', timeout: { execution: 90_000, catalog: 5 } } },
      },
    },
    { ...LOCAL, cwd: '.', startup_timeout_sec: 45, tool_timeout_sec: 90 },
    ['timeout.catalog'],
  ],
  [
    {
      mcp: {
        hub: {
          type: 'remote',
          url: ADDRESS,
          headers: { Authorization: 'Bearer {file:~/.secrets/hub-token}' },
          oauth: { clientId: 'desk', scope: 'read write' },
        },
      },
    },
    {
      url: ADDRESS,
      bearer_token_env_var: 'HUB_TOKEN',
      scopes: ['read', 'write'],
      oauth: { client_id: 'desk' },
    },
  ],
  [{ context_servers: { hub: { command: { path: 'npx', ...ZED }, settings: {} } } }, LOCAL],
  [
    { hub: { command: { path: 'npx', args: ZED.args, env: null } } },
    { command: 'npx', args: ZED.args },
  ],
  [
    {
      context_server_timeout: 90,
      context_servers: { hub: { source: 'custom', command: 'npx', ...ZED } },
    },
    { ...LOCAL, tool_timeout_sec: 90 },
  ],
  [
    { context_servers: { hub: { url: ADDRESS, settings: { a: 1 } } } },
    { url: ADDRESS },
    ['settings'],
  ],
])('the forms of OpenCode and Zed are read: %j', async ([file, carried, reported = []]) => {
  const { imported, exported } = await through(JSON.stringify(file), ['codex']);
  expect(exported.codex.entry).toEqual(carried);
  expect(imported.checks.map(({ values }) => values.key)).toEqual(reported);
});
