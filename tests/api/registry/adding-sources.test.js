import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '#tests/helpers/folders.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf } from '#tests/helpers/review.js';
import { follow, namesOf, shareGitHost, skillIn, SOURCES } from '#tests/helpers/sources.js';
import { ACCOUNTS, addMachine, addPerson } from '#tests/helpers/team.js';

const BY_KEY = '/skills/registry/v1/sources';

const [registry, host] = await Promise.all([shareRegistry(), shareGitHost()]);
const { admin, url: address } = registry;

const repositoryOf = (...names) =>
  host.add(Object.assign({}, ...names.map((name) => skillIn(name))));
const add = async (fields) => (await admin.post(`${SOURCES}/add`, fields)).body;

test('adding an address again makes its source take more, and never less', async () => {
  const { url } = repositoryOf('one', 'two', 'three', 'four');
  const { id, arrived } = await add({ url, include: ['one'] });
  expect(namesOf(arrived)).toEqual(['one']);

  const steps = [
    [{ include: ['two'] }, ['one', 'two'], ['two']],
    [{ include: ['one'] }, ['one', 'two'], []],
    [{ skip: ['one', 'four'] }, null, ['three']],
    [{ include: ['four'] }, null, ['four']],
  ];
  for (const [fields, include, names] of steps) {
    const source = await add({ url, ...fields });
    expect([source.id, source.include, namesOf(source.arrived)]).toEqual([id, include, names]);
  }
  expect((await admin.get(`${SOURCES}/${id}`)).body.counts.pending).toBe(4);
  expect((await add({ url, include: ['five'] })).error.code).toBe('source_name_unknown');
});

test('a request for more of a followed source is granted by that source', async () => {
  const [{ url }, member] = [repositoryOf('had', 'wanted'), await addPerson(registry)];
  const { id } = await add({ url, include: ['had'] });
  const { body: request } = await member.post('/api/v1/source-requests', { url });
  await add({ url, include: ['wanted'], requestId: request.id });
  const { data } = (await member.get('/api/v1/source-requests')).body;
  expect(data).toMatchObject([{ status: 'granted', sourceId: id }]);
});

test('only the key of an admin’s machine follows, and no key is the owner', async () => {
  const { url, folder } = repositoryOf('by-key');
  const [member, other] = [await addPerson(registry), await addPerson(registry, 'admin')];
  const [members, admins, owners] = await Promise.all(
    [member, other, admin].map((person) => addMachine(address, person, {})),
  );

  const before = host.requests.length;
  for (const key of [members, await registry.newKey()]) {
    for (const route of ['add', 'preview']) {
      expect(outcomeOf(await key.post(`${BY_KEY}/${route}`, { url }))).toEqual([
        403,
        'admin_required',
      ]);
    }
  }
  expect(host.requests.length).toBe(before);
  expect(outcomeOf(await owners.post(`${BY_KEY}/add`, { url: folder }))).toEqual([
    403,
    'source_owner_only',
  ]);

  expect((await owners.post(`${BY_KEY}/add`, { url })).body).toMatchObject({
    usesHost: false,
    counts: { pending: 1 },
  });
  expect(namesOf((await admins.post(`${BY_KEY}/preview`, { url })).body.entries)).toEqual([
    'by-key',
  ]);
  await admin.patch(`${ACCOUNTS}/${other.id}`, { role: 'user' });
  expect(outcomeOf(await admins.post(`${BY_KEY}/add`, { url }))).toEqual([403, 'admin_required']);
});

test('members see where a version came from, unless that is a folder of the host’s', async () => {
  const [onHost, local, member] = [
    repositoryOf('remote'),
    repositoryOf('local'),
    await addPerson(registry),
  ];
  const upstreamOf = async (url) => {
    const [{ id, path }] = Object.values(await (await follow(admin, url)).approveAll());
    await admin.post(`${path}/publish`, { version: 1 });
    return (await member.get(`/api/v1/skills/${id}/versions`)).body.data[0].upstream;
  };
  const { url } = onHost;
  expect(await upstreamOf(url)).toEqual({
    url,
    path: 'skills/remote',
    ref: 'main',
    commit: onHost.tip(),
    link: expect.any(String),
  });
  expect(await upstreamOf(local.folder)).toBeUndefined();
});

test('a skill with no licence of its own shows its repository’s, in a preview and in review', async () => {
  const LICENSE = readFileSync(join(projectFolder, 'LICENSE'));
  const { url } = host.add({
    LICENSE,
    'skills/license-notes.md': 'This is no licence.',
    'skills/unlicensed/SKILL.md':
      '---\nname: unlicensed\ndescription: Use for a test.\nlicense: See LICENSE\n---\nDo it.\n',
  });
  const { entries } = (await admin.post(`${SOURCES}/preview`, { url })).body;
  expect(entries[0].licence).toMatchObject({ name: 'MIT', path: 'LICENSE' });
  const [{ id }] = (await add({ url })).arrived;
  for (const { licence } of [entries[0].report, (await admin.get(`${ITEMS}/${id}`)).body]) {
    expect(licence).toMatchObject({ name: 'MIT', path: 'LICENSE', inherited: true });
  }
});
