import { createHmac } from 'node:crypto';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { startReceiver } from '#tests/helpers/receiver.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill, reviewerOf } from '#tests/helpers/review.js';
import { startSharing } from '#tests/helpers/team.js';

const WEBHOOKS = '/admin/v1/webhooks';
const hmac = (key, text) => createHmac('sha256', key).update(text).digest('base64');

async function setUp() {
  const [registry, receiver] = [await startRegistry(), await startReceiver()];
  const add = async (path, fields) =>
    (await registry.admin.post(WEBHOOKS, { name: 'Hook', url: receiver.url + path, ...fields }))
      .body;
  const delivered = () => registry.services.runner.runDue().then(() => receiver.requests.splice(0));
  return { ...registry, receiver, add, delivered };
}

test('a push with something new, a verdict and a publication are each sent once, signed', async () => {
  const { admin, newKey, add, delivered } = await setUp();
  const [{ generatedSecret }, key, review] = [await add('/all'), await newKey(), reviewerOf(admin)];
  await add('/published', { events: ['publish'] });
  await add('/off', { enabled: false });
  const shared = await startSharing(admin);

  const item = await pushSkill(key, 'notes', {}, { message: 'Start' });
  await pushSkill(key, 'notes');
  await pushSkill(key, 'Not Valid');
  await pushSkill(key, 'other', {}, { query: '?dryRun=1' });
  await review.overwrite(item, 'sk_none', 1);
  await review.create(item);
  await review.reject(await pushSkill(key, 'notes', { body: 'B' }), 'No');

  const { '/all': all, ...others } = Object.groupBy(await delivered(), ({ url }) => url);
  expect(others).toEqual({ '/published': [expect.anything()] });
  expect(
    all.map(({ body, headers }) => new Webhook(generatedSecret).verify(body, headers)),
  ).toMatchObject([
    {
      type: 'push',
      url: `${shared}/#/inbox/${item.id}`,
      data: { message: 'Start', submitter: { name: 'CI' }, items: [{ name: 'notes' }] },
    },
    { type: 'verdict', data: { status: 'approved', itemId: item.id, result: { version: 1 } } },
    { type: 'publish', data: { name: 'notes', version: 1, actor: { name: 'Owner' } } },
    { type: 'push' },
    { type: 'verdict', data: { status: 'rejected', reviewNote: 'No' } },
  ]);
});

test("each chat gets its own format and signature, in which a pusher's text cannot mention or link", async () => {
  const { newKey, add, delivered } = await setUp();
  for (const format of ['slack', 'feishu', 'dingtalk']) {
    await add(`/${format}?access_token=t`, { format, secret: 'SEC1' });
  }
  const message =
    '<!channel> <at user_id="all"></at> @所有人 [x](https://a.example/b) www.a.example 192.0.2.1\nSkilldesk: v1.2';
  await pushSkill(await newKey({ name: '<@U1> mailto:x' }), 'notes', {}, { message });

  const requests = await delivered();
  const [slack, feishu, dingtalk] = ['/slack', '/feishu', '/dingtalk'].map((path) =>
    requests.find(({ url }) => url.startsWith(path)),
  );
  const { text } = JSON.parse(slack.body);
  expect(text).toMatch(/^Skilldesk: .+ pushed notes for review\.\n“.+v1\.2”$/);
  expect(text).not.toMatch(/[<>@[\]]|:\S|\w\.[a-z]|\d+\.\d+\.\d+\.\d/);

  const { timestamp, ...rest } = JSON.parse(feishu.body);
  expect(rest).toEqual({
    msg_type: 'text',
    content: { text },
    sign: hmac(`${timestamp}\nSEC1`, ''),
  });
  const query = Object.fromEntries(new URLSearchParams(dingtalk.url.split('?')[1]));
  expect(query).toMatchObject({
    access_token: 't',
    sign: hmac('SEC1', `${query.timestamp}\nSEC1`),
  });
  expect(Math.abs(query.timestamp / 1000 - timestamp)).toBeLessThan(60);
  expect(JSON.parse(dingtalk.body)).toEqual({ msgtype: 'text', text: { content: text } });
});

test.for([
  ['json', [302, '', { location: '/elsewhere' }], 'answered 302'],
  ['slack', [404, 'no_service'], 'no_service'],
  ['feishu', [200, '{"code":19021,"msg":"sign match fail"}'], '200: sign match fail'],
  ['json', [400, '{"error":{"message":"No such room"}}'], '400: No such room'],
  ['dingtalk', [200, '{"errcode":310000,"errmsg":"keywords not in content"}'], '200: keywords'],
])('a test that %s refuses shows why in the log', async ([format, answer, cause]) => {
  const { admin, receiver, add, delivered } = await setUp();
  receiver.answer = () => answer;
  const { id } = await add('/hook', { format });
  await admin.post(`${WEBHOOKS}/${id}/test`);
  expect(await delivered()).toHaveLength(1);
  expect((await admin.get(WEBHOOKS)).body.data[0].lastDelivery).toMatchObject({
    status: 'dead_letter',
    lastError: expect.stringContaining(cause),
  });
});

test('the address and the secret are masked and encrypted, and a mask keeps them unless the address changes', async () => {
  const { admin, folder, receiver, add, delivered, close } = await setUp();
  const { id, name, url, secret } = await add('/private-path', { secret: 'private-secret' });
  expect([url, secret]).toEqual([`${receiver.url}/********`, '********']);
  const change = (body) => admin.patch(`${WEBHOOKS}/${id}`, body);

  await change({ name, url, secret, events: ['push'] });
  for (const moved of [
    { url: `${receiver.url}/moved`, secret },
    { url: `${receiver.url}/moved` },
  ]) {
    expect(outcomeOf(await change(moved))).toEqual([400, 'secret_needed']);
  }
  await admin.post(`${WEBHOOKS}/${id}/test`);
  const [sent] = await delivered();
  expect(sent.url).toBe('/private-path');
  expect(
    new Webhook('private-secret', { format: 'raw' }).verify(sent.body, sent.headers).type,
  ).toBe('test');

  await close();
  expect(readFileSync(join(folder, 'skilldesk.db')).includes('private-')).toBe(false);
  expect(statSync(join(folder, 'secret.key')).mode & 0o777).toBe(0o600);
});

test('without the key file a delivery says to enter the secrets again, and works once they are', async () => {
  const { admin, folder, receiver, add, delivered } = await setUp();
  const { id } = await add('/hook', { format: 'slack' });
  rmSync(join(folder, 'secret.key'));
  const { body: job } = await admin.post(`${WEBHOOKS}/${id}/test`);
  await delivered();
  expect((await admin.get(`/admin/v1/jobs/${job.id}`)).body.lastErrorCode).toBe(
    'secret_unreadable',
  );

  await admin.patch(`${WEBHOOKS}/${id}`, {
    url: `${receiver.url.replace('//', '//me:p%40ss@')}/hook`,
  });
  await admin.post(`/admin/v1/jobs/${job.id}/retry`);
  expect(await delivered()).toMatchObject([
    { headers: { authorization: `Basic ${btoa('me:p@ss')}` } },
  ]);
});
