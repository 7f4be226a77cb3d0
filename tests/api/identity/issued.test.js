import { expect, test } from 'vitest';
import { clientOf, SUBMISSIONS } from '#tests/helpers/client.js';
import { bodyOf } from '#tests/helpers/own-library.js';
import { newInstaller } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { KEYS, outcomeOf } from '#tests/helpers/review.js';
import { ACCOUNTS, addMachine, addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { url, admin: owner } = registry;
const anyone = clientOf(url);
const pathOf = ({ id }) => `${ACCOUNTS}/${id}`;
const issuedBy = async (account) =>
  (await bodyOf(owner.get(`${pathOf(account)}/issued`))).credentials;

const opens = (token, path) => async () => (await clientOf(url, token).get(path)).status === 200;
const linkWorks =
  ({ code }) =>
  async () =>
    (await anyone.post('/auth/v1/link', { code })).status === 200;
const INSTALLER = '/install/v1/skills';

async function working(checks) {
  const names = [];
  for (const [name, works] of Object.entries(checks)) if (await works()) names.push(name);
  return names;
}

/** An admin who has made one of everything for others, and a token for themselves. */
async function busyAdmin() {
  const [maker, member] = [await addPerson(registry, 'admin'), await addPerson(registry)];
  const key = await bodyOf(maker.post(KEYS, { name: 'CI' }));
  const machine = await addMachine(url, maker, { accountId: member.id });
  const lent = await bodyOf(maker.post(`${pathOf(member)}/tokens`, { name: 'Lent' }));
  const asMember = clientOf(url, lent.token);
  const second = await bodyOf(asMember.post('/api/v1/me/tokens', { name: 'Made with it' }));
  const installer = await newInstaller(url, asMember, { scopes: ['library'] });
  const invite = await bodyOf(maker.post('/admin/v1/invites', { name: 'Newcomer' }));
  const link = await bodyOf(maker.post(`${pathOf(member)}/reset-link`));
  await bodyOf(maker.post('/api/v1/me/tokens', { name: 'Own' }));
  const members = await bodyOf(member.post('/api/v1/me/tokens', { name: 'The member’s own' }));
  const checks = {
    key: opens(key.key, SUBMISSIONS),
    machine: opens(machine.token, SUBMISSIONS),
    lent: opens(lent.token, '/api/v1/me'),
    second: opens(second.token, '/api/v1/me'),
    installer: opens(installer.token, INSTALLER),
    invite: linkWorks(invite),
    link: linkWorks(link),
    members: opens(members.token, '/api/v1/me'),
  };
  return { maker, member, key, invite, checks };
}

const ENDINGS = {
  disabling: (path, keep) => owner.patch(path, { status: 'disabled', keep }),
  demoting: (path, keep) => owner.patch(path, { role: 'user', keep }),
  deleting: (path, keep) => owner.delete(keep ? `${path}?keep=${keep}` : path),
  revoking: (path, keep) => owner.post(`${path}/issued/revoke`, { keep }),
};

test.for(Object.keys(ENDINGS))('%s ends for good what was listed, and logs each', async (how) => {
  const { maker, member, checks } = await busyAdmin();
  expect(await working(checks)).toEqual(Object.keys(checks));
  const listed = await issuedBy(maker);
  expect(listed.map(({ kind, holder }) => [kind, holder])).toEqual([
    ['publishKey', null],
    ['publishKey', member.name],
    ['apiToken', member.name],
    ['apiToken', member.name],
    ['resetLink', member.name],
    ['installToken', member.name],
    ['invite', null],
  ]);

  expect((await ENDINGS[how](pathOf(maker))).status).toBeLessThan(300);
  expect(await working(checks)).toEqual(['members']);
  await owner.patch(pathOf(maker), { status: 'active', role: 'admin' });
  expect(await working(checks)).toEqual(['members']);
  const logged = [];
  for (const { id } of listed) {
    logged.push((await owner.get(`/admin/v1/audit?targetId=${id}`)).body.data[0].action);
  }
  expect(logged).toEqual(
    ['key', 'key', 'token', 'token', 'token', 'install-token', 'invite'].map(
      (kind) => `${kind}.delete`,
    ),
  );
});

test.for(Object.keys(ENDINGS))(
  '%s leaves what is kept, and ends what was made since the list',
  async (how) => {
    const { maker, checks } = await busyAdmin();
    const keep = (await issuedBy(maker)).map(({ id }) => id);
    const late = await bodyOf(maker.post(KEYS, { name: 'Late' }));
    await ENDINGS[how](pathOf(maker), [...keep, 'key_gone_meanwhile']);
    expect(await working({ ...checks, late: opens(late.key, SUBMISSIONS) })).toEqual(
      Object.keys(checks),
    );
  },
);

test('a kept key ends with the admin who kept it', async () => {
  const [maker, keeper] = [await addPerson(registry, 'admin'), await addPerson(registry, 'admin')];
  const { id, key } = await bodyOf(maker.post(KEYS, { name: 'CI' }));
  await keeper.patch(pathOf(maker), { status: 'disabled', keep: [id] });
  expect(await issuedBy(keeper)).toMatchObject([{ id }]);
  await owner.patch(pathOf(keeper), { status: 'disabled' });
  expect(await opens(key, SUBMISSIONS)()).toBe(false);
});

test('a rename, or a change that is refused, ends nothing', async () => {
  const maker = await addPerson(registry, 'admin');
  await maker.post(KEYS, { name: 'CI' });
  await owner.patch(pathOf(maker), { name: 'Renamed', role: 'admin', status: 'active' });
  expect((await owner.patch(pathOf(maker), { name: 'Owner', status: 'disabled' })).status).toBe(
    409,
  );
  expect(await issuedBy(maker)).toHaveLength(1);
  const ownersPath = pathOf(registry.services.accounts.owner());
  for (const answer of [
    await maker.get(`${ownersPath}/issued`),
    await maker.post(`${ownersPath}/issued/revoke`, {}),
  ]) {
    expect(outcomeOf(answer)).toEqual([403, 'owner_required']);
  }
});

test('a machine that was approved for someone else gets no key once its approver is demoted', async () => {
  const maker = await addPerson(registry, 'admin');
  const { user_code, device_code } = await bodyOf(
    anyone.post('/auth/v1/device/code', { machine: 'laptop' }),
  );
  await bodyOf(maker.post(`/api/v1/device-codes/${user_code}/approve`, { person: 'Guest' }));
  await owner.patch(pathOf(maker), { role: 'user' });
  const grant_type = 'urn:ietf:params:oauth:grant-type:device_code';
  expect((await anyone.post('/auth/v1/device/token', { grant_type, device_code })).body.error).toBe(
    'access_denied',
  );
});

test('a machine that only installs is listed as used, and its install token ends with its key', async () => {
  const maker = await addPerson(registry, 'admin');
  const { user_code, device_code } = await bodyOf(
    anyone.post('/auth/v1/device/code', { machine: 'laptop' }),
  );
  await bodyOf(maker.post(`/api/v1/device-codes/${user_code}/approve`, { person: 'Guest' }));
  const grant_type = 'urn:ietf:params:oauth:grant-type:device_code';
  const { install_token } = await bodyOf(
    anyone.post('/auth/v1/device/token', { grant_type, device_code }),
  );
  const installs = opens(install_token, INSTALLER);
  expect(await issuedBy(maker)).toMatchObject([{ lastUsedAt: null }]);
  expect(await installs()).toBe(true);
  expect(await issuedBy(maker)).toMatchObject([{ lastUsedAt: expect.any(Number) }]);
  await owner.patch(pathOf(maker), { status: 'disabled' });
  expect(await installs()).toBe(false);
});

test('a password link for an account does not work again on enabling it', async () => {
  const member = await addPerson(registry);
  const link = await bodyOf(owner.post(`${pathOf(member)}/reset-link`));
  for (const status of ['disabled', 'active']) await owner.patch(pathOf(member), { status });
  expect(await linkWorks(link)()).toBe(false);
});

test('a password reset lists what acts as the account or reads what is private, and ends those not kept', async () => {
  const member = await addPerson(registry);
  const make = (name) => bodyOf(member.post('/api/v1/me/tokens', { name }));
  const machine = await addMachine(url, member, { accountId: member.id });
  const [known, strange] = [await make('Known'), await make('Strange')];
  const checks = {
    known: opens(known.token, '/api/v1/me'),
    strange: opens(strange.token, '/api/v1/me'),
    library: opens((await newInstaller(url, member, { scopes: ['library'] })).token, INSTALLER),
    catalog: opens((await newInstaller(url, member)).token, INSTALLER),
    machine: opens(machine.token, SUBMISSIONS),
  };
  async function reset(keep) {
    const { code } = await bodyOf(owner.post(`${pathOf(member)}/reset-link`));
    const { tokens } = await bodyOf(anyone.post('/auth/v1/link', { code }));
    await bodyOf(anyone.post('/auth/v1/reset', { code, password: 'another password', keep }));
    return tokens.map(({ name }) => name);
  }

  expect(await reset([known.id])).toEqual(['Known', 'Strange', 'Laptop', machine.name]);
  expect(await working(checks)).toEqual(['known', 'catalog']);
  expect(await reset()).toEqual(['Known']);
  expect(await working(checks)).toEqual(['catalog']);
  expect((await owner.get(`/admin/v1/audit?targetId=${known.id}`)).body.data[0]).toMatchObject({
    action: 'token.delete',
    actor: { id: member.id },
  });
});
