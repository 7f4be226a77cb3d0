import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startComputer } from '#tests/helpers/computer.js';
import { readTree } from '#tests/helpers/disk.js';
import { installingMachine, LOCK } from '#tests/helpers/installer.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const registry = await shareRegistry();
const { url, admin } = registry;
const [publish, { token }] = [await publisherOf(registry), await newInstaller(url, admin)];
const version = (name, body) => ({ 'SKILL.md': skillMd(name, { body }) });

/** With a sound v1 to fall back to, if `hasSound`. */
async function leakySkill(hasSound) {
  const name = uniqueName();
  const sound = hasSound && (await publish(name, version(name, 'Sound.'))).files;
  return {
    name,
    sound,
    at: `.roo/skills/${name}`,
    ...(await publish(name, version(name, 'Leaks.'))),
  };
}

test('a recall reaches a machine after its skill is deleted for good', async () => {
  const [skill, { skilldesk, read }] = [await leakySkill(), installingMachine(url, token)];
  await skilldesk(`install ${skill.name} -a roo`);
  await skill.recall();
  await admin.delete(skill.path);
  await admin.delete('/admin/v1/skill-trash');

  expect(await skilldesk('sync --check')).toMatchObject({
    code: 1,
    stdout: `✗ ${skill.at}  recalled: It leaks\n`,
  });
  expect(await skilldesk('sync')).toMatchObject({ code: 0 });
  expect(read('.roo')).toEqual({});
  expect((await admin.get('/admin/v1/recalls')).body.data[0].machines).toBe(0);
});

test.for([
  ['update', 'has an empty lock file', { [LOCK]: '{"lockVersion":1,"skills":{}}' }, 0],
  ['sync', 'has no lock file', {}, 2],
  ['update', 'has a broken lock file', { [LOCK]: '<<<<<<<' }, 2],
])(
  '%s in a project that %s replaces a recalled skill of the user’s own',
  async ([command, , files, code]) => {
    const [skill, { skilldesk, write, home }] = [
      await leakySkill(true),
      installingMachine(url, token),
    ];
    await skilldesk(`install ${skill.name} -g -a roo`);
    await skill.recall();
    write(files);
    expect((await skilldesk('sync --check')).stdout).toContain(`✗ ~/${skill.at}  recalled`);

    expect(await skilldesk(command)).toMatchObject({
      code,
      stderr: expect.stringContaining(`${skill.name} v2 was recalled: It leaks`),
    });
    expect(readTree(join(home, skill.at))).toEqual(skill.sound);
    expect((await skilldesk('list -g')).stdout).toBe(`${skill.name}  v1  ~/${skill.at}\n`);
  },
);

test(
  'copies that the app installed or adopted are recalled too, and a linked source is left alone',
  { tags: 'long' },
  async () => {
    const computer = await startComputer({
      '.roo/skills/adopted/SKILL.md': skillMd('adopted'),
      'src/linked/SKILL.md': skillMd('linked'),
    });
    symlinkSync(computer.at('src/linked'), computer.at('.roo/skills/linked'));
    await computer.adopt('.roo/skills/adopted', 'src/linked');
    const { files } = await computer.publish('installed');
    await computer.publish('installed', version('installed', 'Leaks.'));
    await computer.install('installed', '.roo/skills/installed');
    for (const { id, latestVersion } of (await computer.admin.get('/admin/v1/skills')).body.data) {
      await computer.admin.put(`/admin/v1/skills/${id}/versions/${latestVersion}/recall`, {
        reason: 'It leaks',
      });
    }

    const machine = installingMachine(
      computer.url,
      (await newInstaller(computer.url, computer.admin)).token,
    );
    const env = { HOME: computer.at(''), USERPROFILE: computer.at('') };
    const { installs } = JSON.parse((await machine.skilldesk('list -g --json', { env })).stdout);
    expect(installs.map(({ name, recalled }) => [name, recalled])).toEqual([
      ['adopted', true],
      ['installed', true],
      ['linked', true],
    ]);

    await machine.skilldesk('update', { env });
    expect(computer.read('.roo/skills')).toEqual({ 'installed/SKILL.md': files['SKILL.md'] });
    expect(computer.read('src')).toEqual({ 'linked/SKILL.md': skillMd('linked') });
    expect((await computer.reasons())['.roo/skills/installed']).toBe('published');
    const { data } = (await computer.admin.get('/admin/v1/recalls')).body;
    expect(data.find(({ name }) => name === 'installed').machines).toBe(0);
  },
);

test('list shows what the app installed, and says in words why it asked no registry', async () => {
  const computer = await startComputer({});
  for (const name of ['edited', 'intact']) {
    await computer.publish(name);
    await computer.install(name, `.roo/skills/${name}`);
  }
  await computer.publish('intact', version('intact', 'Newer.'));
  writeFileSync(computer.at('.roo/skills/edited/SKILL.md'), 'Mine');

  const env = { HOME: computer.at(''), USERPROFILE: computer.at('') };
  const { stdout, stderr } = await installingMachine(computer.url, '').skilldesk('list -g', {
    env,
  });
  expect(stdout.split('\n')).toEqual([
    'edited  v1  ~/.roo/skills/edited  by the app  edited',
    'intact  v1  ~/.roo/skills/intact  by the app',
    '',
  ]);
  expect(stderr).toContain('are marked. There is no install token');
  expect(stderr).not.toContain('key_missing');
});

test('an edited copy that came with the repository is marked, replaced and kept', async () => {
  const [skill, author, clone] = [
    await leakySkill(true),
    installingMachine(url, token),
    installingMachine(url, token),
  ];
  await author.skilldesk(`install ${skill.name} -a roo`);
  clone.write({ ...author.read(), [`${skill.at}/mine.md`]: 'Mine' });
  await skill.recall();
  expect((await clone.skilldesk('list')).stdout).toContain('edited  recalled: It leaks');

  expect(await clone.skilldesk('update')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('The kept copy has your edits'),
  });
  expect(clone.read(skill.at)).toEqual(skill.sound);
  const { kept } = await clone.json('kept list');
  expect(readTree(kept[0].content)).toEqual({ ...skill.files, 'mine.md': 'Mine' });
});

test('a recalled folder that cannot be replaced is named every time, and holds up no other', async () => {
  const [stuck, other, { skilldesk, home }] = [
    await leakySkill(),
    await leakySkill(),
    installingMachine(url, token),
  ];
  await skilldesk(`install ${stuck.name} ${other.name} -g -a roo`);
  mkdirSync(join(home, stuck.at, '.git'));
  for (const skill of [stuck, other]) await skill.recall();
  for (const command of ['update -g', 'sync -g']) {
    expect(await skilldesk(command)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`~/${stuck.at} is recalled, and is still in use`),
    });
  }
  expect(Object.keys(readTree(join(home, '.roo/skills')))).toEqual([`${stuck.name}/SKILL.md`]);
});

test('list marks a recall, remembers it when the registry is silent, and forgets a lifted one', async () => {
  const [skill, { skilldesk }] = [await leakySkill(), installingMachine(url, token)];
  await skilldesk(`install ${skill.name} -g -a roo`);
  await skill.recall();
  const [line, mark] = [`${skill.name}  v1  ~/${skill.at}`, '  recalled: It leaks'];
  expect((await skilldesk('list -g')).stdout).toBe(`${line}${mark}\n`);

  const silent = createServer((socket) => socket.resume());
  await new Promise((resolve) => silent.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => silent.close());
  expect(
    await skilldesk(`list -g --server http://127.0.0.1:${silent.address().port}`),
  ).toMatchObject({
    code: 0,
    stdout: `${line}${mark}\n`,
    stderr: expect.stringMatching(/seen earlier are marked\. .+ did not answer in time/),
  });

  await admin.delete(`${skill.path}/versions/1/recall`);
  expect((await skilldesk('list -g')).stdout).toBe(`${line}\n`);
});

test('with one locked skill unpublished, the check fails, and sync installs the rest', async () => {
  const [gone, rest] = [await leakySkill(), await leakySkill()];
  const [author, clone] = [installingMachine(url, token), installingMachine(url, token)];
  await author.skilldesk(`install ${gone.name} ${rest.name} -a roo`);
  await admin.post(`${gone.path}/unpublish`);
  expect(await author.skilldesk('sync --check')).toMatchObject({
    code: 1,
    stdout: `✗ ${gone.at}  not-served\n`,
  });

  clone.write({ [LOCK]: author.read()[LOCK] });
  for (const { skilldesk } of [author, clone]) {
    expect(await skilldesk('sync')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`lists ${gone.name}@1, which`),
    });
  }
  expect(author.read(gone.at)).toEqual(gone.files);
  expect(clone.read()).toEqual({
    [LOCK]: author.read()[LOCK],
    [`${rest.at}/SKILL.md`]: rest.files['SKILL.md'],
  });
});
