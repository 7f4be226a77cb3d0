import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { script } from '#tests/helpers/disk.js';
import { installingMachine } from '#tests/helpers/installer.js';
import { newMachine } from '#tests/helpers/machine.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const registry = await shareRegistry();
const { url, admin, newKey } = registry;
const [publish, review] = [await publisherOf(registry), reviewerOf(admin)];
const steps = (first, last) => `${first}\n-\n-\n${last}\n`;

/** A skill whose v2 changed the first step, and a machine that edits the last step of one version. */
async function editorOf(version) {
  const name = uniqueName();
  const files = (first) => ({ 'SKILL.md': skillMd(name), 'steps.md': steps(first, 'two') });
  await publish(name, files('one'));
  const skill = await publish(name, files('newer'));
  const machine = installingMachine(url, (await newInstaller(url, admin)).token);
  const env = { AGENT_SKILLS_TOKEN: (await newKey()).token };
  await machine.skilldesk(`install ${name}@${version} -a roo`);

  async function push(last) {
    machine.write({
      [`.roo/skills/${name}/steps.md`]: steps(version === 1 ? 'one' : 'newer', last),
    });
    const { stdout } = await machine.skilldesk(`push .roo/skills/${name} --json`, { env });
    const [item] = JSON.parse(stdout).items;
    const [{ hold }] = (await admin.post(`${ITEMS}/plan`, { ids: [item.id] })).body.items;
    return { item, hold, edits: (await review.diff(item)).edits };
  }
  return { skill, push };
}

test('an edit of an older install is held back, and a merge keeps the newer version', async () => {
  const { skill, push } = await editorOf(1);
  const { item, ...judged } = await push('mine');
  expect(judged).toEqual({ hold: 'lineage', edits: { baseVersion: 1 } });

  const { digest } = (await admin.post(`${ITEMS}/${item.id}/merge`, { target: skill.id })).body;
  await review.overwrite(item, skill.id, 2, { action: 'merge', digest });
  const { body } = await admin.get(`${skill.path}/file?path=steps.md`);
  expect(body.toString()).toBe(steps('newer', 'mine'));
  // The copy still lacks what was merged in.
  expect((await push('again')).edits).toEqual({ baseVersion: 3 });
});

test('edits of the latest version are plain updates, one after another', async () => {
  const { skill, push } = await editorOf(2);
  const first = await push('mine');
  await review.overwrite(first.item, skill.id, 2);
  expect([first, await push('again')]).toMatchObject([
    { hold: null, edits: null },
    { hold: null, edits: null },
  ]);
});

/** A machine with v1 of a skill that is at v2. */
async function installerOfV1(flags) {
  const name = uniqueName();
  const v1 = {
    'SKILL.md': skillMd(name),
    'run.sh': script('#!/bin/sh\nls\n'),
    tool: script('a\n'),
  };
  await publish(name, v1);
  await publish(name, { ...v1, 'new.md': 'New' });
  const machine = installingMachine(url, (await newInstaller(url, admin)).token);
  await machine.skilldesk(`install ${name}@1 ${flags}`);
  const env = { AGENT_SKILLS_SERVER: url, AGENT_SKILLS_TOKEN: (await newKey()).token };
  async function push(on, ...args) {
    const { code, stdout, stderr } = await on.run(['push', '--json', ...args], { env });
    return { code, stderr, ...JSON.parse(stdout) };
  }
  return { name, machine, push };
}

test(
  'a committed install is skipped in a fresh clone, until it is edited',
  { tags: 'long' },
  async () => {
    const { name, machine, push } = await installerOfV1('-a claude-code -a roo');
    const [claude, roo] = [`.claude/skills/${name}`, `.roo/skills/${name}`];
    for (const folder of [claude, roo]) {
      for (const file of ['run.sh', 'tool']) chmodSync(join(machine.folder, folder, file), 0o644);
    }
    machine.git('init');
    machine.git('add', '.');
    machine.git('commit', '-m', 'Start');
    const clone = newMachine();
    clone.git('clone', '-c', 'core.autocrlf=true', machine.folder, '.');
    expect(readFileSync(join(clone.folder, roo, 'tool'), 'utf8')).toBe('a\r\n');

    const paths = [['.', '--wait'], ['.roo/skills'], [roo], [roo, '--exclude', 'tool']];
    for (const result of await Promise.all(paths.map((args) => push(clone, ...args)))) {
      expect(result).toMatchObject({ code: 0, id: null, status: 'unchanged', items: [] });
      expect(result.checks.at(-1).message).toContain(`an unedited install of ${name} v1`);
      expect(result.stderr).toContain('Nothing to push');
    }
    // Asked about nothing else, `check` reads the install.
    expect(JSON.parse((await clone.run(['check', roo, '--json'])).stdout).items).toHaveLength(1);

    clone.write({ [`${roo}/tool`]: 'b\r\n' });
    expect(await push(clone)).toMatchObject({
      meta: { basedOn: `${name}@1` },
      checks: [{ reason: 'install', path: claude }],
      items: [{ name, status: 'pending' }],
    });

    // The team's source is no install, and an edited one that is not pushed gives it no base.
    clone.write({ [`skills/${name}/SKILL.md`]: skillMd(name, { body: 'Source' }) });
    const source = await push(clone, '--exclude', '.roo');
    expect([source.meta.basedOn, source.items]).toMatchObject([undefined, [{ status: 'pending' }]]);

    clone.write({ [`${roo}/SKILL.md`]: skillMd(uniqueName()) });
    expect((await push(clone, roo)).meta).not.toHaveProperty('basedOn');
  },
);

test('an unedited install in the user’s own scope is skipped, by its receipt alone too', async () => {
  const { name, machine, push } = await installerOfV1('-g -a roo');
  const skills = join(machine.home, '.roo/skills');
  const elsewhere = (variable) => ({
    run: (args, { env }) => machine.run(args, { env: { ...env, [variable]: machine.folder } }),
  });
  for (const variable of ['XDG_CONFIG_HOME', 'XDG_STATE_HOME']) {
    expect(await push(elsewhere(variable), skills)).toMatchObject({
      items: [],
      checks: [{ reason: 'install', path: name }],
    });
  }
});

test('an edit that was published since is no edit when a later version comes', async () => {
  const name = uniqueName();
  const files = (text) => ({ 'SKILL.md': skillMd(name), 'steps.md': text });
  await publish(name, files('one'));
  const machine = installingMachine(url, (await newInstaller(url, admin)).token);
  await machine.skilldesk(`install ${name} -a roo`);
  await publish(name, files('mine'));
  await publish(name, files('later'));
  const path = `.roo/skills/${name}/steps.md`;

  machine.write({ [path]: 'never pushed' });
  expect((await machine.skilldesk('update')).stderr).toContain('was edited');
  machine.write({ [path]: 'mine' });
  expect((await machine.skilldesk('update')).stderr).not.toContain('was edited');
  expect(readFileSync(join(machine.folder, path), 'utf8')).toBe('later');
});
