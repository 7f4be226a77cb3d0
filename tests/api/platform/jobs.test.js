import { once } from 'node:events';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '#shared/platform/limits.ts';
import { ADMIN_TOKEN, callersOf } from '#tests/helpers/client.js';
import { SKILLDESK, startServing } from '#tests/helpers/commands.js';
import { runSql } from '#tests/helpers/database.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill } from '#tests/helpers/review.js';

const JOBS = '/admin/v1/jobs';
const HANG = () => undefined;
const deliveriesOf = async (admin) =>
  (await admin.get(`${JOBS}?jobType=webhook.deliver&sort_order=asc`)).body.data;

/** A webhook with a delivery for each name pushed. */
async function pushWithWebhook({ admin, newKey }, answer, ...names) {
  const [receiver, key] = [await startReceiver(answer), await newKey()];
  const { id } = (await admin.post('/admin/v1/webhooks', { name: 'Hook', url: receiver.url })).body;
  for (const name of names) await pushSkill(key, name);
  return Object.assign(receiver, { id, count: () => expect.poll(() => receiver.requests.length) });
}

test('a failing job waits ever longer, gives up, and can be run again', async () => {
  let now = Date.now();
  const registry = await startRegistry({ clock: () => now });
  const { admin, services } = registry;
  const receiver = await pushWithWebhook(registry, () => [503, 'down'], 'notes');
  const current = () => services.runner.runDue().then(async () => (await deliveriesOf(admin))[0]);

  const waits = [];
  for (let job = await current(); job.status === 'retry_waiting'; job = await current()) {
    waits.push((job.availableAt - now) / 1000);
    now = job.availableAt;
  }
  expect(waits).toEqual([10, 40, 160, 640, 2560, 7200, 7200]);
  const dead = await current();
  expect([dead.status, receiver.requests.length]).toEqual(['dead_letter', 8]);

  receiver.answer = () => [429, '', { 'retry-after': '77' }];
  await admin.post(`${JOBS}/${dead.id}/retry`);
  expect(await current()).toMatchObject({ attemptCount: 1, availableAt: now + 77_000 });
  const later = new Date(now + 600_000).toUTCString();
  receiver.answer = () => [429, '', { 'retry-after': later }];
  await admin.post(`${JOBS}/${dead.id}/retry`);
  expect((await current()).availableAt).toBe(Date.parse(later));
  receiver.answer = () => [204];
  await admin.post(`${JOBS}/${dead.id}/retry`);
  expect(await current()).toMatchObject({
    status: 'succeeded',
    lastError: null,
    result: { status: 204 },
  });
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id']))).toEqual(
    new Set([dead.id]),
  );
  expect(outcomeOf(await admin.post(`${JOBS}/${dead.id}/retry`))).toEqual([
    409,
    'job_not_retryable',
  ]);

  now += 31 * DAY_MS;
  expect(await current()).toBeUndefined();
});

test('a scope runs one job at a time, beside other scopes, and cancelling stops the request', async () => {
  const registry = await startRegistry();
  const { admin } = registry;
  const slow = await pushWithWebhook(registry, HANG, 'first', 'second');
  const quick = await pushWithWebhook(registry, undefined, 'third');
  await quick.count().toBe(1);
  const ofSlow = async () =>
    (await deliveriesOf(admin)).filter(({ scopeKey }) => scopeKey === slow.id);
  const statuses = async () => (await ofSlow()).map(({ status }) => status);
  expect(await statuses()).toEqual(['running', 'pending', 'pending']);

  const hungUp = once(slow.requests[0].response, 'close');
  await admin.post(`${JOBS}/${(await ofSlow())[0].id}/cancel`);
  await hungUp;
  await slow.count().toBe(2);
  expect(await statuses()).toEqual(['cancelled', 'running', 'pending']);
  await admin.delete(`/admin/v1/webhooks/${slow.id}`);
  expect(await statuses()).toEqual(['cancelled', 'cancelled', 'cancelled']);
});

test('a change whose job cannot be stored does not happen', async () => {
  const registry = await startRegistry({ log: pino({ level: 'silent' }) });
  const { admin, newKey, folder } = registry;
  await pushWithWebhook(registry);
  runSql(
    folder,
    "create trigger refuse before insert on runtime_job begin select raise(abort, 'no room'); end",
  );
  await expect(pushSkill(await newKey(), 'notes')).rejects.toThrow('went wrong');
  expect((await admin.get('/admin/v1/skill-submissions')).body.data).toEqual([]);
});

test('the hourly job exists once however often the folder is opened, reports progress, and cannot be cancelled', async () => {
  const first = await startRegistry();
  await first.close();
  const { admin, services, advanceClock } = await startRegistry({ folder: first.folder });
  advanceClock(HOUR_MS);
  await services.runner.runDue();
  const { data } = (await admin.get(`${JOBS}?jobType=files.sweep`)).body;
  expect(data).toMatchObject([
    { recurring: true, status: 'pending', progressCurrent: 2, progressTotal: 2 },
  ]);
  expect(outcomeOf(await admin.post(`${JOBS}/${data[0].id}/cancel`))).toEqual([
    409,
    'job_not_cancellable',
  ]);
});

test.for([
  ['SIGKILL', 2],
  ['SIGTERM', 1],
])(
  'a job that is running at %s is finished by the next process',
  async ([signal, attemptCount]) => {
    const env = {
      SKILLDESK_DATA: temporaryFolder(),
      SKILLDESK_PORT: '0',
      SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN,
    };
    const first = await startServing([SKILLDESK, 'serve'], { env });
    const receiver = await pushWithWebhook(callersOf(first.url), HANG, 'notes');
    await receiver.count().toBe(1);
    await first.stop(signal);

    receiver.answer = () => [200];
    const { admin } = callersOf((await startServing([SKILLDESK, 'serve'], { env })).url);
    await expect
      .poll(() => deliveriesOf(admin))
      .toMatchObject([{ status: 'succeeded', attemptCount }]);
    expect(receiver.requests[1].body).toBe(receiver.requests[0].body);
  },
);
