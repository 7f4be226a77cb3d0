import { expect, onTestFinished, test } from 'vitest';
import { routes } from '#shared/api/routes.ts';
import { DAY_MS } from '#shared/limits.ts';
import { clientOf } from '#tests/helpers/client.js';
import { addAccount } from '#tests/helpers/database.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';

const { url, admin, newKey, folder, services, advanceClock } = await shareRegistry();
const allRoutes = Object.values(routes).flatMap(Object.values);

const expiredKey = await newKey();
const expiredSession = await services.accounts.signInOwner();
advanceClock(366 * DAY_MS);

const refused = (code) => ({ key: `401 ${code}`, account: `401 ${code}`, admin: `401 ${code}` });
const AS_ADMIN = { key: '403 key_required', account: 'in', admin: 'in' };

/** Each caller's token, and what it meets under each access rule but `public`. */
const CALLERS = {
  none: [undefined, refused('credential_missing')],
  garbage: ['garbage', refused('credential_invalid')],
  'unknown key': ['sk_pub_garbage', refused('credential_invalid')],
  'disabled key': [(await newKey({ enabled: false })).token, refused('key_disabled')],
  'expired key': [expiredKey.token, refused('key_expired')],
  'expired session': [expiredSession.token, refused('credential_invalid')],
  'disabled admin': [addAccount(folder, 'admin', 'disabled'), refused('credential_invalid')],
  'sign-in code': [await services.accounts.createOwnerLink(), refused('credential_invalid')],
  key: [
    (await newKey()).token,
    { key: 'in', account: '403 account_required', admin: '403 account_required' },
  ],
  user: [addAccount(folder, 'user'), { ...AS_ADMIN, admin: '403 admin_required' }],
  'admin session': [addAccount(folder, 'admin'), AS_ADMIN],
  'owner session': [(await services.accounts.signInOwner()).token, AS_ADMIN],
  'admin token': [admin.token, AS_ADMIN],
};

/** Calls with no body and with ids that match nothing, so that being let in changes nothing. */
async function knock({ method, path }, token) {
  const response = await fetch(url + path.replace(/:\w+|\*/g, 'none'), {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  if (response.ok) {
    await response.body?.cancel();
    return 'in';
  }
  const { code } = (await response.json()).error;
  const wasLetIn = [400, 404, 409].includes(response.status) && code !== 'route_not_found';
  return wasLetIn ? 'in' : `${response.status} ${code}`;
}

test.for(allRoutes.map((route) => [route.method, route.path, route]))(
  '%s %s',
  async ([, , route]) => {
    for (const [name, [token, expected]] of Object.entries(CALLERS)) {
      expect(await knock(route, token), name).toBe(
        route.access === 'public' ? 'in' : expected[route.access],
      );
    }
  },
);

test('each prefix has the access rule that it promises', () => {
  const RULES = [
    [/^\/skills\/registry\/v1\//, 'key'],
    [/^\/admin\/v1\//, 'admin'],
    [/^\/api\/v1\//, 'account'],
    [/^\/(auth\/v1\/|healthz$|openapi\.json$)/, 'public'],
  ];
  for (const { path, access } of allRoutes) {
    expect(access, path).toBe(RULES.find(([prefix]) => prefix.test(path))?.[1]);
  }
});

test('/openapi.json lists exactly these routes, each with its rule', async () => {
  const { paths } = (await clientOf(url).get('/openapi.json')).body;
  const listed = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) =>
      [method.toUpperCase(), path, ...Object.keys(security[0] ?? { public: [] })].join(' '),
    ),
  );
  const defined = allRoutes.map(({ method, path, access }) =>
    [method, path.replace(/:(\w+)/g, '{$1}'), access].join(' '),
  );
  expect(listed.sort()).toEqual(defined.sort());
});

test('a route without an access rule stops the server, which lets go of its folder', async () => {
  const { get: route } = routes.settings;
  const { access } = route;
  const restore = () => void (route.access = access);
  onTestFinished(restore);
  const options = { folder: temporaryFolder() };

  route.access = undefined;
  await expect(startRegistry(options)).rejects.toThrow(
    '/admin/v1/settings declares no access rule',
  );
  restore();
  expect((await (await startRegistry(options)).admin.get(route.path)).status).toBe(200);
});

test('a sign-in link works once', async () => {
  const code = await services.accounts.createOwnerLink();
  const redeem = () => clientOf(url).post('/auth/v1/sign-in-link', { code });
  const { token } = (await redeem()).body;
  expect((await clientOf(url, token).get('/api/v1/me')).body.isDefault).toBe(true);
  expect(outcomeOf(await redeem())).toEqual([401, 'sign_in_link_invalid']);
});

test.for([
  ['/nowhere', 404, 'route_not_found'],
  ['/admin/v1/skills/%zz', 400, 'invalid_request'],
  ['/assets/missing.js', 404, 'route_not_found'],
])('%s fails in the usual shape', async ([path, ...outcome]) => {
  expect(outcomeOf(await admin.get(path))).toEqual(outcome);
});
