import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENTRY_LIMITS, HOUR_MS } from '#shared/platform/limits.ts';
import { projectFolder } from '#tests/helpers/folders.js';
import { SERVERS } from '#tests/helpers/mcp.js';
import { bodyOf, LEAST, PROMPTS, STYLES } from '#tests/helpers/own-library.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, uniqueName } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';
import { listen } from '#tests/mcp-servers/scripted.js';

const registry = await shareRegistry();
const { admin } = registry;
const member = await addPerson(registry);
const PNG = readFileSync(join(projectFolder, 'build/icon.png'));
const forMembers = (path) => path.replace('/admin/', '/api/');
const upload = async (bytes, client = admin) =>
  (await bodyOf(client.post('/admin/v1/blobs', bytes))).sha256;

describe.for([
  [PROMPTS, LEAST.prompts, 'prompt'],
  [STYLES, { hiddenPrompt: 'Watercolour' }, 'image_style'],
  [SERVERS, { ...LEAST.servers, toolRefreshIntervalMs: 0 }, 'mcp'],
])('%s', ([path, fields, code]) => {
  async function add(name) {
    const { id } = await bodyOf(admin.post(path, { name, ...fields }));
    await admin.patch(`${path}/${id}`, { enabled: true });
    return id;
  }
  const offered = async (q) =>
    (await member.get(`${forMembers(path)}?q=${q}&sort_by=sort_order`)).body.data.map(
      ({ id }) => id,
    );

  test('a name is taken whatever its case and outer spaces', async () => {
    const [, other] = [await add('Été plan'), await add('Other')];
    const taken = [409, `${code}_name_taken`];
    expect(outcomeOf(await admin.post(path, { ...fields, name: ' éTÉ PLAN ' }))).toEqual(taken);
    expect(outcomeOf(await admin.patch(`${path}/${other}`, { name: 'été plan' }))).toEqual(taken);
    expect(await offered('PLAN ÉTÉ')).toHaveLength(1);
  });

  test('members get the admin’s order, and nothing of a disabled entry', async () => {
    const [a, b, c] = [await add('row a'), await add('row b'), await add('row c')];
    await admin.post(`${path}/${c}/move`, { before: a });
    await admin.post(`${path}/${a}/move`, { after: b });
    expect(await offered('row')).toEqual([c, b, a]);

    await admin.patch(`${path}/${b}`, { enabled: false });
    expect(await offered('row')).toEqual([c, a]);
    expect((await member.get(`${forMembers(path)}?enabled=0&q=row+b`)).body.meta.total).toBe(0);
    expect((await member.get(`${forMembers(path)}/${b}`)).status).toBe(404);
    await admin.delete(`${path}/${c}`);
    expect(await offered('row')).toEqual([a]);
  });
});

test('a prompt is kept byte for byte, and a change to an older revision is refused', async () => {
  const content = '\ufeff  One\r\n{{二}}\n\n';
  const made = await bodyOf(admin.post(PROMPTS, { name: uniqueName(), content }));
  expect(made).toMatchObject({
    id: expect.stringMatching(/^pt_[\da-f]{12}$/),
    content,
    enabled: true,
  });
  const save = (text) =>
    admin.patch(`${PROMPTS}/${made.id}`, { content: text, expectedRevision: made.revision });
  expect((await save('Mine')).status).toBe(200);
  expect(outcomeOf(await save('Theirs'))).toEqual([409, 'edit_conflict']);
  expect((await admin.get(`${PROMPTS}/${made.id}`)).body.content).toBe('Mine');
});

test('a description is searched whatever its script and case', async () => {
  await admin.post(PROMPTS, {
    name: uniqueName(),
    description: 'Übersicht Отчёт 周报',
    ...LEAST.prompts,
  });
  expect((await member.get('/api/v1/prompts?q=übersicht ОТЧЁТ 周')).body.meta.total).toBe(1);
});

test.for([
  ['at the limit', '界'.repeat(ENTRY_LIMITS.textLength), 201],
  ['past it', 'x'.repeat(ENTRY_LIMITS.textLength + 1), 400],
  ['of blanks', ' \n', 400],
  ['read as UTF-16', 'H\0i\0', 400],
])('content %s', async ([, content, status]) => {
  expect((await admin.post(PROMPTS, { name: uniqueName(), content })).status).toBe(status);
});

test('an example is fetched once, and served from here to those who may see its style', async () => {
  let requests = 0;
  const { origin } = await listen((request, response) =>
    request.url === '/moved'
      ? response.writeHead(302, { location: '/a.txt' }).end()
      : response.writeHead(200, { 'content-type': 'text/html', count: ++requests }).end(PNG),
  );
  const address = `${origin}/moved`;
  const made = await bodyOf(admin.post(STYLES, { name: uniqueName(), exampleImageUrl: address }));
  const [path, { exampleImageUrl }] = [`${STYLES}/${made.id}`, made];
  expect(made).toMatchObject({
    id: expect.stringMatching(/^imgsty_/),
    exampleImageSource: address,
  });
  expect((await member.get(forMembers(path))).body).toEqual({
    id: made.id,
    name: made.name,
    exampleImageUrl,
  });
  const image = await member.get(exampleImageUrl);
  expect([image.headers.get('content-type'), image.body]).toEqual(['image/png', PNG]);

  await admin.patch(path, { exampleImageUrl, enabled: false });
  expect([
    (await member.get(exampleImageUrl)).status,
    (await admin.get(exampleImageUrl)).status,
  ]).toEqual([404, 200]);
  expect(requests).toBe(1);
  await admin.patch(path, { exampleImageUrl: '' });
  expect(outcomeOf(await admin.get(exampleImageUrl))).toEqual([404, 'image_not_found']);
});

test('what is not a small image is refused, and the style stays as it was', async () => {
  const large = Buffer.concat([PNG, Buffer.alloc(ENTRY_LIMITS.imageBytes)]);
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
  const bodies = { '/large': large, '/svg': svg, '/empty': '' };
  const { origin } = await listen(({ url }, response) =>
    response.writeHead(url in bodies ? 200 : 404).end(bodies[url]),
  );
  const made = await bodyOf(
    admin.post(STYLES, { name: uniqueName(), exampleImageBlob: await upload(PNG) }),
  );
  for (const [changes, code] of [
    [{ exampleImageUrl: `${origin}/large` }, 'image_too_large'],
    [{ exampleImageUrl: `${origin}/svg` }, 'image_unsupported'],
    [{ exampleImageUrl: `${origin}/empty` }, 'image_unsupported'],
    [{ exampleImageUrl: `${origin}/missing` }, 'image_unreachable'],
    [{ exampleImageUrl: 'example.png' }, 'invalid_request'],
    [{ exampleImageBlob: await upload(large) }, 'image_too_large'],
    [{ exampleImageBlob: await upload(svg) }, 'image_unsupported'],
  ]) {
    expect(
      (await admin.patch(`${STYLES}/${made.id}`, { ...changes, name: 'New' })).body.error.code,
    ).toBe(code);
  }
  expect((await admin.get(`${STYLES}/${made.id}`)).body).toEqual(made);
});

test('the sweep spares an example, and takes it once its style is gone', async () => {
  const { admin: own, services, advanceClock } = await startRegistry();
  const sha256 = await upload(PNG, own);
  const { id } = await bodyOf(own.post(STYLES, { name: 'Ink', exampleImageBlob: sha256 }));
  async function statusAfterSweep() {
    advanceClock(2 * HOUR_MS);
    await services.runner.runDue();
    return (await own.get(`/admin/v1/blobs/${sha256}`)).status;
  }
  expect(await statusAfterSweep()).toBe(200);
  await own.delete(`${STYLES}/${id}`);
  expect(await statusAfterSweep()).toBe(404);
});
