import { hash } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectAgent } from '#tests/helpers/agent.js';
import {
  awkwardSkill,
  INSTALL_TOKENS,
  newInstaller,
  publisherOf,
} from '#tests/helpers/published.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { ACCOUNTS, addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { url, admin } = registry;
const [publish, installer] = [await publisherOf(registry), await newInstaller(url, admin)];
const { base } = installer;
const INDEX = '.well-known/agent-skills/index.json';
const statusOf = async (address, options) => {
  const response = await fetch(address, options);
  await response.arrayBuffer();
  return response.status;
};
const indexAt = async (address) => (await fetch(`${address}/${INDEX}`)).json();
const version = (name, body) => ({ 'SKILL.md': skillMd(name, { body }) });

const connect = (isOld) => connectAgent(`${url}/mcp`, installer.token, isOld);

test('each index leads to the same zip, with its digest and an ETag', async () => {
  await publish('alpha', awkwardSkill('alpha'));
  for (const at of [base, `${base}/s/alpha`, `${base}/s/alpha/1`]) {
    const entry = (await indexAt(at)).skills.find(({ name }) => name === 'alpha');
    const zipUrl = new URL(entry.url, `${at}/${INDEX}`).href;
    expect(zipUrl).toBe(`${base}/s/alpha/1/skill.zip`);
    expect(entry.digest).toBe(`sha256:${hash('sha256', await (await fetch(zipUrl)).bytes())}`);
    for (const address of [zipUrl, `${at}/${INDEX}`]) {
      const etag = (await fetch(address, { method: 'HEAD' })).headers.get('etag');
      expect(await statusOf(address, { headers: { 'if-none-match': etag } })).toBe(304);
    }
  }
  expect(await statusOf(`${url}/${INDEX}`)).toBe(404);
  expect(await statusOf(`${url}/.well-known/skills/index.json`)).toBe(404);
});

test('another registry builds the same zip, and an empty index names no schema', async () => {
  const other = await startRegistry();
  const { base: otherBase } = await newInstaller(other.url, other.admin);
  expect(await indexAt(otherBase)).toEqual({ skills: [] });
  await publish('twin', awkwardSkill('twin'));
  await (
    await publisherOf(other)
  )('twin', awkwardSkill('twin'));
  expect(await indexAt(`${otherBase}/s/twin`)).toEqual(await indexAt(`${base}/s/twin`));
});

test.for([
  ['unpublishing', ({ path }) => admin.post(`${path}/unpublish`)],
  ['unlisting', ({ path }) => admin.patch(path, { enabled: false })],
  ['deleting', ({ path }) => admin.delete(path)],
  ['recalling', (skill) => skill.recall()],
])('%s takes effect at once on every channel', async ([, withdraw]) => {
  const [name, client] = [uniqueName(), await connect()];
  const reach = async () => [
    (await indexAt(base)).skills.some((entry) => entry.name === name),
    (await statusOf(`${base}/s/${name}/1/${INDEX}`)) === 200,
    (await statusOf(`${base}/s/${name}/1/skill.zip`)) === 200,
    (await installer.get(`/install/v1/skills/${name}/1/skill.zip`)).status === 200,
    (await installer.get(`/install/v1/skills?q=${name}`)).body.data.some(
      (row) => row.name === name,
    ),
    !(await client.callTool({ name: 'read_skill', arguments: { name } })).isError,
    await client.readResource({ uri: `skill://${name}/SKILL.md` }).then(Boolean, () => false),
  ];
  const skill = await publish(name);
  expect(await reach()).toEqual(Array(7).fill(true));
  await withdraw(skill);
  expect(await reach()).toEqual(Array(7).fill(false));
});

test('a pinned version is served only if it was published, and is not recalled or rolled back', async () => {
  const served = () =>
    Promise.all(
      [1, 2, 3, 4].map(
        async (number) => (await statusOf(`${base}/s/pin/${number}/skill.zip`)) === 200,
      ),
    );
  const first = await publish('pin', version('pin', 'One.'));
  await publish('pin', version('pin', 'Held back.'), { publish: false });
  const third = await publish('pin', version('pin', 'Three.'));
  await publish('pin', version('pin', 'Not yet.'), { publish: false });
  expect(await served()).toEqual([true, false, true, false]);

  expect((await third.recall()).body.publishedVersion).toBe(1);
  expect(await served()).toEqual([true, false, false, false]);
  await admin.post(`${first.path}/restore`, { version: 3 });
  for (const number of [3, 5]) {
    expect(outcomeOf(await admin.post(`${first.path}/publish`, { version: number }))).toEqual([
      409,
      'version_recalled',
    ]);
  }
  await admin.delete(`${first.path}/versions/3/recall`);
  expect(await served()).toEqual([true, false, false, false]);
  expect((await admin.post(`${first.path}/publish`, { version: 3 })).status).toBe(200);
});

test.for([
  ['with the handshake', true],
  ['of 2026-07-28', false],
])('an MCP client %s searches and reads', async ([, isOld]) => {
  const [name, client] = [uniqueName(), await connect(isOld)];
  const { files } = await publish(name, awkwardSkill(name));
  const call = async (tool, values) =>
    (await client.callTool({ name: tool, arguments: values })).content;
  expect((await call('search_skills', { query: name }))[0].text).toContain(
    `${name}: Use for ${name}.`,
  );
  expect(await call('read_skill', { name })).toMatchObject([
    { text: files['SKILL.md'] },
    { text: expect.stringContaining('scripts/run.sh') },
  ]);
  const read = async (path) =>
    (await client.readResource({ uri: `skill://${name}/${path}` })).contents[0];
  expect((await read('references/%E8%AF%B4%E6%98%8E%201%2B1.md')).text).toBe('one\r\ntwo\r\n');
  expect(Buffer.from((await read('assets/dot.bin')).blob, 'base64')).toEqual(
    files['assets/dot.bin'],
  );
});

test('a token stops at once when it is revoked or its account is disabled, and only its holder revokes it', async () => {
  const [member, other] = [await addPerson(registry), await addPerson(registry)];
  const [one, two] = [
    await newInstaller(url, member),
    await newInstaller(url, member, { scopes: [] }),
  ];
  const report = { machine: 'laptop', place: '', skills: [] };
  expect(outcomeOf(await two.put('/install/v1/report', report))).toEqual([403, 'scope_missing']);
  expect((await other.delete(`${INSTALL_TOKENS}/${one.id}`)).status).toBe(404);

  const statuses = () => Promise.all([one, two].map((token) => statusOf(`${token.base}/${INDEX}`)));
  await member.delete(`${INSTALL_TOKENS}/${one.id}`);
  expect(await statuses()).toEqual([401, 200]);
  await admin.patch(`${ACCOUNTS}/${member.id}`, { status: 'disabled' });
  expect(await statuses()).toEqual([401, 401]);
});

test('with no git on the host, the marketplace says so', async () => {
  expect((await admin.get('/api/v1/channels')).body).toEqual({ marketplace: true });
  vi.stubEnv('PATH', registry.folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const other = await startRegistry();
  const { token } = await newInstaller(other.url, other.admin);
  expect((await other.admin.get('/api/v1/channels')).body).toEqual({ marketplace: false });
  const answer = await other.admin.get(
    `/t/${token}/marketplace.git/info/refs?service=git-upload-pack`,
  );
  expect(outcomeOf(answer)).toEqual([501, 'git_missing']);
});
