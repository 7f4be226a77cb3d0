import { expect, test } from 'vitest';
import { newMachine } from '#tests/helpers/machine.js';
import { inFolder, json, pluginFiles } from '#tests/helpers/plugins.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { kindsOf, reviewerOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { url, admin, newKey } = await shareRegistry();

const REPOSITORY = {
  '.claude-plugin/marketplace.json': json({
    name: 'team',
    plugins: [
      { name: 'kit', source: './plugins/kit' },
      {
        name: 'go-lsp',
        source: './plugins/go',
        strict: false,
        lspServers: { go: { command: 'gopls' } },
      },
      { name: 'far', source: { source: 'github', repo: 'example/far' } },
    ],
  }),
  ...inFolder('plugins/kit', pluginFiles('kit')),
  'plugins/go/README.md': 'Needs gopls.',
  'skills/alone/SKILL.md': skillMd('alone'),
  LICENSE: 'Copyright Example. All rights reserved.\n',
  'private.txt': 'In no plugin',
};

async function machineWith(files) {
  const machine = newMachine({
    AGENT_SKILLS_SERVER: url,
    AGENT_SKILLS_TOKEN: (await newKey()).token,
  });
  machine.write(files);
  machine.git('init');
  const answerTo = async (...args) => JSON.parse((await machine.run([...args, '--json'])).stdout);
  return { ...machine, answerTo };
}
const namesOf = ({ items }) => items.map(({ kind, name }) => `${kind} ${name}`);

test('--plugins submits each plugin whole, and a plain push says so', async () => {
  const { run, answerTo } = await machineWith(REPOSITORY);
  const plain = await run(['push', '--dry-run']);
  expect(plain.stdout).toContain(
    'to add 1 hook, 1 MCP server, 1 language server, 1 command, 1 subagent, 1 rule from the plugins go-lsp, kit',
  );

  const whole = await answerTo('push', '--plugins');
  expect(namesOf(whole)).toEqual(['plugin go-lsp', 'plugin kit', 'skill alone']);
  expect(kindsOf(whole.checks)).toEqual(['skipped.plugin-remote']);
  expect(kindsOf(whole.items[0].checks)).toContain('repaired.manifest');
  for (const { licence } of whole.items) {
    expect(licence).toMatchObject({ path: 'LICENSE', inherited: true });
  }
  const { files } = await reviewerOf(admin).read(whole.items[1]);
  expect(files.map(({ path }) => path)).toEqual(Object.keys(pluginFiles('kit')).sort());
});

test('check finds a plugin through the marketplace above it, and places its findings on disk', async () => {
  const { run, answerTo } = await machineWith(REPOSITORY);
  expect(namesOf(await answerTo('check', '--plugins', 'plugins/go'))).toEqual(['plugin go-lsp']);
  const { stdout, stderr } = await run(['check', '--plugins', 'plugins/kit']);
  expect(stdout).toContain(
    'plugins/kit/hooks/hooks.json:7  The agent runs this hook by itself on PreToolUse (Bash): echo checked',
  );
  expect(stderr).toMatch(/^1 plugin: /);
});

test('an AGENTS.md and a folder of rules become one plugin', async () => {
  const { run, answerTo } = await machineWith({
    'AGENTS.md': 'Use tabs.\n',
    '.cursor/rules/web.mdc': 'No inline styles.\n',
  });
  expect((await run(['push', 'AGENTS.md'])).stderr).toContain('make one of rules, add --plugins');
  const { items } = await answerTo('push', '--name', 'house-rules', 'AGENTS.md', '.cursor/rules');
  expect(items).toMatchObject([
    {
      kind: 'plugin',
      name: 'house-rules',
      parts: [{ path: 'rules/AGENTS.md' }, { path: 'rules/web.mdc' }],
    },
  ]);
});

test('check takes a plugin with no skills as it is', { tags: 'long' }, async () => {
  const { answerTo } = await machineWith(pluginFiles('kit', { 'skills/kit/SKILL.md': null }));
  expect(namesOf(await answerTo('check'))).toEqual(['plugin kit']);
});
