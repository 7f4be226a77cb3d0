// Following a well-known index.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MASK } from '#shared/platform/api/mask.ts';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { newInstaller } from '#tests/helpers/published.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd, zipOf } from '#tests/helpers/skills.js';
import { follow, namesOf, SOURCES } from '#tests/helpers/sources.js';

const { admin, url, newKey } = await shareRegistry();
const reviewer = reviewerOf(admin);
const BASE = '/.well-known/agent-skills';

/** Serves `files` by their paths, and an index of what is published with `put`. */
async function startSite() {
  const [files, entries] = [new Map(), new Map()];
  const site = await startReceiver(({ url: path }) => {
    if (path === `${BASE}/index.json` && entries.size > 0) {
      return [200, JSON.stringify({ skills: [...entries.values()] })];
    }
    return files.has(path) ? [200, files.get(path)] : [404];
  });
  function put(name, type, bytes, fields) {
    files.set(`${BASE}/${name}`, bytes);
    entries.set(name, {
      name,
      type,
      url: name,
      digest: `sha256:${hash('sha256', bytes)}`,
      ...fields,
    });
  }
  return Object.assign(site, { files, entries, put });
}

function tarOf(name) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'SKILL.md'), skillMd(name));
  writeFileSync(join(folder, 'empty.sh'), '', { mode: 0o755 });
  symlinkSync('SKILL.md', join(folder, 'same.md'));
  return execFileSync('tar', ['-czf', '-', '.'], { cwd: folder });
}

test('each type of entry arrives, and only a changed one is downloaded again', async () => {
  const [site, names] = [await startSite(), [uniqueName(), uniqueName(), uniqueName()]];
  const [single, zipped, tarred] = names;
  site.put(single, 'skill-md', skillMd(single));
  site.put(zipped, 'archive', await zipOf({ 'SKILL.md': skillMd(zipped), 'a/b.md': 'B' }));
  site.put(tarred, 'archive', tarOf(tarred));
  const source = await follow(admin, site.url, { token: 'secret' });
  expect(source).toMatchObject({
    type: 'index',
    url: `${site.url}${BASE}/index.json`,
    commit: null,
  });
  expect(namesOf(source.arrived)).toEqual(names.toSorted());
  const { files } = await reviewer.read(source.arrived.find(({ name }) => name === tarred));
  expect(files).toMatchObject([
    { path: 'SKILL.md' },
    { path: 'empty.sh', executable: true },
    { path: 'same.md' },
  ]);
  await source.approveAll();

  site.requests.length = 0;
  await source.sync();
  expect(site.requests).toMatchObject([{ headers: { authorization: 'Bearer secret' } }]);
  site.put(single, 'skill-md', skillMd(single, { body: 'New' }));
  site.entries.delete(zipped);
  expect(await source.sync()).toMatchObject({ arrived: [{ name: single }], removed: [zipped] });
  expect(site.requests).toHaveLength(3);
});

test('an entry that does not match its digest is neither taken nor removed, and is tried again', async () => {
  const [site, name] = [await startSite(), uniqueName()];
  site.put(name, 'skill-md', skillMd(name));
  const source = await follow(admin, `${site.url}${BASE}/index.json`);
  const next = skillMd(name, { body: 'New' });
  site.put(name, 'skill-md', next);
  site.files.set(`${BASE}/${name}`, 'Something else');
  expect(await source.sync()).toMatchObject({
    arrived: [],
    removed: [],
    notices: [{ reason: 'unreadable', path: name }],
  });
  site.files.set(`${BASE}/${name}`, next);
  expect(await source.sync()).toMatchObject({ arrived: [{ name }], notices: [] });
});

test('an index cannot send its token to another host, or lead into a private network', async () => {
  const [site, other, name] = [await startSite(), await startSite(), uniqueName()];
  other.put(name, 'skill-md', skillMd(name));
  site.put(name, 'skill-md', skillMd(name), {
    url: `http://localhost:${other.port}${BASE}/${name}`,
  });
  const add = async () => (await admin.post(SOURCES, { url: site.url, token: 'secret' })).body;
  expect([(await add()).error.code, other.requests]).toEqual(['source_address_private', []]);

  await admin.patch('/admin/v1/settings', { memberHosts: [`localhost:${other.port}`] });
  expect((await add()).arrived).toMatchObject([{ name }]);
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('an index of the first format is followed by its files', async () => {
  const [site, name] = [await startSite(), uniqueName()];
  const skills = [
    { name, files: ['SKILL.md', 'a b.md'] },
    { name: 'escapes', files: ['SKILL.md', '../../x'] },
  ];
  const put = (path, text) => site.files.set(`/.well-known/skills/${path}`, text);
  put('index.json', JSON.stringify({ skills }));
  for (const one of [name, 'escapes']) put(`${one}/SKILL.md`, skillMd(one));
  put(`${name}/a%20b.md`, 'One');
  const source = await follow(admin, site.url);
  expect(source).toMatchObject({
    arrived: [{ name }],
    notices: [{ reason: 'unreadable', path: 'escapes' }],
  });
  expect((await source.sync()).arrived).toEqual([]);
  put(`${name}/a%20b.md`, 'Two');
  expect((await source.sync()).arrived).toMatchObject([{ name }]);
});

test('the token in another Skilldesk’s address goes into the vault', async () => {
  const { name } = await reviewer.addSkill(await newKey());
  const { token } = await newInstaller(url, admin);
  const source = await follow(admin, `${url}/t/${token}`, { include: [name] });
  expect(source).toMatchObject({
    token: MASK,
    link: null,
    arrived: [{ name, status: 'unchanged' }],
  });
  expect(
    JSON.stringify([await source.sync(), await reviewer.read(source.arrived[0])]),
  ).not.toContain(token);
});
