import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { clientOf, SUBMISSIONS } from '#tests/helpers/client.js';
import { follow } from '#tests/helpers/events.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { ACCOUNTS, addMachine, addPerson, PASSWORD } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { url, admin: owner } = registry;
const anyone = clientOf(url);
const invite = async (fields = {}, by = owner) => (await by.post('/admin/v1/invites', fields)).body;
const accept = (code, name, password = PASSWORD) =>
  anyone.post('/auth/v1/join', { code, name, password });
const signIn = (name, password = PASSWORD) => anyone.post('/auth/v1/sign-in', { name, password });
const statusOf = async ({ token }) => (await clientOf(url, token).get('/api/v1/me')).status;

test('an invite makes one account, even when two use it at once', async () => {
  const { code, url: link } = await invite({ name: 'Writer', role: 'admin' });
  expect(link).toBe(`${url}/#/join?code=${code}`);
  expect((await anyone.post('/auth/v1/link', { code })).body).toEqual({
    kind: 'invite',
    name: 'Writer',
    role: 'admin',
  });

  const answers = await Promise.all([accept(code, 'First'), accept(code, 'Second')]);
  expect(answers.map(outcomeOf).sort()).toEqual([
    [201, undefined],
    [404, 'link_invalid'],
  ]);
  const { token } = answers.find(({ status }) => status === 201).body;
  expect((await clientOf(url, token).get('/api/v1/me')).body).toMatchObject({
    role: 'admin',
    status: 'active',
    isDefault: false,
    hasPassword: true,
  });
});

test('a taken name or a short password does not use an invite up', async () => {
  await addPerson(registry, 'user', 'Émile Test');
  const { code } = await invite();
  for (const name of ['owner', ' e\u0301MILE  test ', 'Own\u200ber']) {
    expect(outcomeOf(await accept(code, name))).toEqual([409, 'account_name_taken']);
  }
  expect(outcomeOf(await accept(code, 'Free', 'short'))).toEqual([400, 'invalid_request']);
  for (const name of ['Line\nbreak', '\u200b']) {
    expect(outcomeOf(await accept(code, name))).toEqual([400, 'invalid_request']);
  }
  expect((await accept(code, 'Free')).status).toBe(201);
});

test('a link stops working when it is withdrawn, or its maker is no longer an admin', async () => {
  const [maker, member] = [await addPerson(registry, 'admin'), await addPerson(registry)];
  const links = [
    await invite(),
    await invite({}, maker),
    (await maker.post(`${ACCOUNTS}/${member.id}/reset-link`)).body,
  ];
  await owner.delete(`/admin/v1/invites/${links[0].id}`);
  await owner.patch(`${ACCOUNTS}/${maker.id}`, { role: 'user' });
  for (const { code } of links) {
    expect(outcomeOf(await anyone.post('/auth/v1/link', { code }))).toEqual([404, 'link_invalid']);
  }
});

test('links and tokens expire, and none is stored', async () => {
  const other = await startRegistry();
  const { admin, folder, advanceClock, close } = other;
  const person = await addPerson(other);
  const codes = [
    (await invite({}, admin)).code,
    (await admin.post(`${ACCOUNTS}/${person.id}/reset-link`)).body.code,
  ];
  const { token } = (
    await person.post('/api/v1/me/tokens', { name: 'A day', expiresAt: Date.now() + DAY_MS })
  ).body;

  advanceClock(8 * DAY_MS);
  for (const code of codes) expect((await person.post('/auth/v1/link', { code })).status).toBe(404);
  expect((await clientOf(other.url, token).get('/api/v1/me')).status).toBe(401);
  await close();
  const stored = readFileSync(join(folder, 'skilldesk.db'));
  expect(
    [...codes, token, person.token, PASSWORD].filter((secret) => stored.includes(secret)),
  ).toEqual([]);
});

test('a token cannot make one that outlasts it', async () => {
  const tokenBy = async (client, expiresAt) =>
    (await client.post('/api/v1/me/tokens', { name: 'Script', expiresAt })).body;
  const lent = await tokenBy(await addPerson(registry), Date.now() + DAY_MS);
  expect((await tokenBy(clientOf(url, lent.token), null)).expiresAt).toBe(lent.expiresAt);
});

test('a wrong password is in the audit log', async () => {
  const { name } = await addPerson(registry);
  await signIn(name, 'a wrong guess');
  expect((await owner.get('/admin/v1/audit?limit=1')).body.data).toMatchObject([
    { action: 'account.sign-in-failed', target: { name }, address: '127.0.0.1' },
  ]);
});

test('signing in takes the name in any case and the password in any Unicode form', async () => {
  await accept((await invite()).code, 'Zoë', 'caf\u00e9 and a half');
  expect((await signIn('ZOË ', 'cafe\u0301 and a half')).status).toBe(200);
  for (const [name, password] of [
    ['Zoë', 'Café and a half'],
    ['Nobody', PASSWORD],
    ['Owner', ''],
  ]) {
    expect(outcomeOf(await signIn(name, password))).toEqual([401, 'sign_in_failed']);
  }
});

test('guessing is cut off for that name, even with the right password, and not for others', async () => {
  const [target, bystander] = [await addPerson(registry), await addPerson(registry)];
  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, index) => signIn(target.name.toUpperCase(), `guess ${index}`)),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

  const answer = await signIn(target.name);
  expect(outcomeOf(answer)).toEqual([429, 'too_many_attempts']);
  expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await signIn(bystander.name)).status).toBe(200);
});

test('correct sign-ins do not count, and a new password ends a lock-out', async () => {
  const { id, name } = await addPerson(registry);
  const statuses = async (count, password) => {
    const answers = await Promise.all(Array.from({ length: count }, () => signIn(name, password)));
    return [...new Set(answers.map(({ status }) => status))];
  };
  expect(await statuses(9, 'a wrong one')).toEqual([401]);
  expect(await statuses(3)).toEqual([200]);
  expect(await statuses(1, 'a wrong one')).toEqual([401]);
  expect(await statuses(1)).toEqual([429]);

  const { code } = (await owner.post(`${ACCOUNTS}/${id}/reset-link`)).body;
  await anyone.post('/auth/v1/reset', { code, password: 'another password' });
  expect(await statuses(1, 'another password')).toEqual([200]);
});

test('a reset link works once, replaces earlier ones, and ends every sign-in', async () => {
  const person = await addPerson(registry);
  const makeLink = async () => (await owner.post(`${ACCOUNTS}/${person.id}/reset-link`)).body;
  const reset = ({ code }) => anyone.post('/auth/v1/reset', { code, password: 'another password' });
  const [earlier, link] = [await makeLink(), await makeLink()];

  expect([
    (await reset(earlier)).status,
    await statusOf((await reset(link)).body),
    (await reset(link)).status,
  ]).toEqual([404, 200, 404]);
  expect(await statusOf(person)).toBe(401);
  expect([
    (await signIn(person.name)).status,
    (await signIn(person.name, 'another password')).status,
  ]).toEqual([401, 200]);
});

test('changing the password ends the other sign-ins, and signing out ends this one', async () => {
  const person = await addPerson(registry);
  const elsewhere = (await signIn(person.name)).body;
  const change = (current) =>
    person.post('/api/v1/me/password', { current, password: 'another password' });
  expect(outcomeOf(await change('wrong'))).toEqual([400, 'password_wrong']);
  await change(PASSWORD);
  expect([await statusOf(person), await statusOf(elsewhere)]).toEqual([200, 401]);
  await person.post('/api/v1/me/sign-out', { token: person.token });
  expect(await statusOf(person)).toBe(401);
});

test('disabling ends streams, sign-ins, tokens and keys at once; enabling brings back the last two', async () => {
  const person = await addPerson(registry);
  const [script, machine] = [
    (await person.post('/api/v1/me/tokens', { name: 'Script' })).body,
    await addMachine(url, person),
  ];
  const { topics } = await follow(url, person.token);
  const statuses = async () => [
    await statusOf(person),
    await statusOf(script),
    (await machine.get(SUBMISSIONS)).status,
  ];

  await owner.patch(`${ACCOUNTS}/${person.id}`, { status: 'disabled' });
  expect(await topics).toEqual([]);
  expect(await statuses()).toEqual([401, 401, 401]);
  expect(outcomeOf(await signIn(person.name))).toEqual([401, 'account_disabled']);
  await owner.patch(`${ACCOUNTS}/${person.id}`, { status: 'active' });
  expect(await statuses()).toEqual([401, 200, 200]);
});

test('a token acts as its account, and revoking it ends its stream', async () => {
  const { id } = (await owner.post(ACCOUNTS, { name: 'Robot', role: 'admin' })).body;
  const made = (await owner.post(`${ACCOUNTS}/${id}/tokens`, { name: 'Nightly' })).body;
  await clientOf(url, made.token).post('/admin/v1/skill-keys', { name: 'By the robot' });
  expect((await owner.get(`/admin/v1/audit?actorId=${id}`)).body.data).toMatchObject([
    { action: 'key.create', actor: { name: 'Robot' }, address: '127.0.0.1' },
  ]);
  expect((await owner.get(`${ACCOUNTS}/${id}/tokens`)).body.data).toEqual([
    { ...made, token: undefined, lastUsedAt: expect.any(Number) },
  ]);

  const stranger = await addPerson(registry);
  expect(outcomeOf(await stranger.delete(`/api/v1/me/tokens/${made.id}`))).toEqual([
    404,
    'token_not_found',
  ]);
  const { topics } = await follow(url, made.token);
  await owner.delete(`${ACCOUNTS}/${id}/tokens/${made.id}`);
  expect([await topics, await statusOf(made)]).toEqual([[], 401]);
});

test("no other admin can change the owner, or make or revoke the owner's credentials", async () => {
  const remote = await addPerson(registry, 'admin');
  const path = `${ACCOUNTS}/${registry.services.accounts.owner().id}`;
  const own = (await owner.post(`${path}/tokens`, { name: 'Mine' })).body;
  for (const answer of [
    await remote.patch(path, { name: 'Former owner' }),
    await remote.patch(path, { status: 'disabled' }),
    await remote.post(`${path}/reset-link`),
    await remote.get(`${path}/tokens`),
    await remote.post(`${path}/tokens`, { name: 'Theirs' }),
    await remote.delete(`${path}/tokens/${own.id}`),
  ]) {
    expect(outcomeOf(answer)).toEqual([403, 'owner_required']);
  }
  expect(outcomeOf(await owner.patch(path, { role: 'user' }))).toEqual([409, 'owner_is_fixed']);
  expect(outcomeOf(await owner.post(`${path}/reset-link`))).toEqual([409, 'owner_is_fixed']);
  expect(outcomeOf(await remote.patch(`${ACCOUNTS}/${remote.id}`, { status: 'disabled' }))).toEqual(
    [409, 'own_access_is_fixed'],
  );
  expect(outcomeOf(await remote.post(ACCOUNTS, { name: 'Second', isDefault: true }))).toEqual([
    400,
    'invalid_request',
  ]);
});

test('a member sees only the workspaces that they are in, until they leave', async () => {
  const person = await addPerson(registry);
  const make = (name) => owner.post('/admin/v1/workspaces', { name });
  const [{ body: docs }] = [await make('Docs'), await make('Platform')];
  expect(outcomeOf(await make(' DOCS'))).toEqual([409, 'workspace_name_taken']);
  const membership = `/admin/v1/workspaces/${docs.id}/members/${person.id}`;
  const own = async () => (await person.get('/api/v1/workspaces')).body.data;

  await owner.put(membership);
  await owner.put(membership);
  await owner.patch(`/admin/v1/workspaces/${docs.id}`, { name: 'docs' });
  expect(await own()).toMatchObject([{ name: 'docs', members: [{ id: person.id }] }]);
  await owner.delete(membership);
  expect(await own()).toEqual([]);
  await owner.delete(`/admin/v1/workspaces/${docs.id}`);
  expect(outcomeOf(await owner.put(membership))).toEqual([404, 'workspace_not_found']);
});
