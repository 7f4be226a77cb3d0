import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandFor } from '#renderer/delivery/channels/commands.ts';
import { DAY_MS } from '#shared/platform/limits.ts';
import { runNode } from '#tests/helpers/commands.js';
import { readTree } from '#tests/helpers/disk.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { newMachine } from '#tests/helpers/machine.js';
import { awkwardSkill, newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';

const registry = await shareRegistry();
const [publish, { base }] = [
  await publisherOf(registry),
  await newInstaller(registry.url, registry.admin),
];
await publish('sample', awkwardSkill('sample'));

function runTool(name, args, { folder, env }, variables) {
  const program = join(projectFolder, 'node_modules/.bin', name);
  const preload = ['--import', join(projectFolder, 'tests/cli/only-loopback.js')];
  return runNode([...preload, program, ...args], { cwd: folder, env: { ...env, ...variables } });
}

test(
  'the skills CLI adds and updates by the command that is shown, and a pinned version stays',
  { tags: 'long' },
  async () => {
    const [following, pinned] = [newMachine(), newMachine()];
    const forOneSkill = () => newInstaller(registry.url, registry.admin, { skill: 'notes' });
    const { base } = await forOneSkill();
    const [, variable, value, address] = /^(\w+)=(\d) npx skills add (\S+)$/.exec(
      commandFor('skills', 'bash', { url: base }, 'notes'),
    );
    const skills = async (machine, ...args) => {
      expect(
        await runTool('skills', [...args, '-y'], machine, { [variable]: value }),
      ).toMatchObject({
        code: 0,
      });
      return readTree(join(machine.folder, '.agents/skills/notes'));
    };
    // This client drops executable bits.
    const bytesOf = ({ files }) => ({
      ...files,
      'scripts/run.sh': files['scripts/run.sh'].content,
    });

    const first = await publish('notes', awkwardSkill('notes', 'One.\n'));
    expect(await skills(following, 'add', address, '-a', 'codex')).toEqual(bytesOf(first));
    const second = await publish('notes', awkwardSkill('notes', 'Two.\n'));
    expect(await skills(following, 'update', '-p')).toEqual(bytesOf(second));
    expect(await skills(pinned, 'add', `${address}/1`, '-a', 'codex')).toEqual(bytesOf(first));
    expect(await skills(pinned, 'update', '-p')).toEqual(bytesOf(first));

    // A day later the committed address is of no use, the files stay, and a new command updates them.
    const lockFile = () => readFileSync(join(following.folder, 'skills-lock.json'), 'utf8');
    expect(lockFile()).toContain(base);
    registry.advanceClock(DAY_MS);
    const third = await publish('notes', awkwardSkill('notes', 'Three.\n'));
    const late = await runTool('skills', ['add', address, '-y'], newMachine(), {
      [variable]: value,
    });
    expect(late.code).toBe(1);
    expect(await skills(following, 'update', '-p')).toEqual(bytesOf(second));
    const renewed = `${(await forOneSkill()).base}/s/notes`;
    expect(await skills(following, 'add', renewed, '-a', 'codex')).toEqual(bytesOf(third));
    expect(lockFile()).not.toContain(base);
  },
);

test('the skills CLI loads what was repaired, with its whole description', async () => {
  const description = 'Posts to the #releases channel';
  const lines = [
    '--- ',
    'name:\u00a0tidied',
    `description: ${description}`,
    'argument-hint: [a] [b]',
  ];
  await publish('tidied', { 'SKILL.md': [...lines, '--- ', 'Post it.', ''].join('\r') });
  const machine = newMachine();
  const add = (...args) => runTool('skills', ['add', ...args], machine, { DISABLE_TELEMETRY: '1' });
  await add(`${base}/s/tidied`, '-a', 'codex', '-y');

  const folder = join(machine.folder, '.agents/skills/tidied');
  expect(readTree(folder)).toEqual({
    'SKILL.md': `---\nname: tidied\ndescription: "${description}"\nargument-hint: "[a] [b]"\n---\nPost it.\n`,
  });
  expect((await add(folder, '--list')).stdout).toContain(description);
});

test.for(['0', '2'])(
  'git clones the marketplace by protocol %s, and cannot fetch what was withdrawn',
  async (protocol) => {
    const { folder, env } = newMachine();
    const git = (...args) =>
      runNode(['-c', 'core.autocrlf=true', '-c', `protocol.version=${protocol}`, ...args], {
        program: 'git',
        cwd: folder,
        env,
      });
    const inClone = async (...args) => (await git('-C', 'one', ...args)).stdout.trim();
    const [name, address] = [`tricky-${protocol}`, `${base}/marketplace.git`];
    const files = { ...awkwardSkill(name), 'hooks/hooks.json': '{}' };
    const skill = await publish(name, { ...files, '.gitattributes': '* text eol=crlf ident\n' });

    expect(await git('clone', '--depth', '1', address, 'one')).toMatchObject({ code: 0 });
    expect(readTree(join(folder, `one/plugins/${name}/skills/${name}`))).toEqual(files);
    const outside = Object.keys(readTree(join(folder, `one/plugins/${name}`))).filter(
      (path) => !path.startsWith('skills/'),
    );
    expect(outside).toEqual(['.claude-plugin/plugin.json']);
    expect(await inClone('cat-file', 'commit', 'HEAD')).not.toContain('parent');
    expect((await git('-C', 'one', 'push', 'origin', 'HEAD:other')).code).not.toBe(0);

    const objects = [
      await inClone('rev-parse', 'HEAD'),
      await inClone('rev-parse', `HEAD:plugins/${name}/skills/${name}/SKILL.md`),
    ];
    await registry.admin.post(`${skill.path}/unpublish`);
    expect(await git('clone', address, 'two')).toMatchObject({ code: 0 });
    expect(JSON.stringify(readTree(join(folder, 'two/.claude-plugin')))).not.toContain(name);
    for (const id of objects) {
      expect((await git('-C', 'two', 'fetch', 'origin', id)).code).not.toBe(0);
    }
  },
);

test.for(['enumeration', 'manifest', 'directory'])(
  'the MCP conformance suite passes skills-%s',
  async (scenario) => {
    const args = ['server', '--url', `${base}/mcp`, '--scenario', `sep-2640-skills-${scenario}`];
    const { code, stdout } = await runTool(
      'conformance',
      [...args, '--spec-version', '2026-07-28', '--force'],
      newMachine(),
    );
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
    expect(code).toBe(0);
  },
);
