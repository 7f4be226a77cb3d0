// A busy team, on a large library and on one a tenth of its size.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newInstaller } from '#tests/helpers/published.js';
import { zipOf } from '#tests/helpers/skills.js';
import { serveFolder } from './built-server.js';
import { generateSkill } from './content.js';
import { fillLibrary } from './library-data.js';
import { atMost, printTable } from './report.js';
import { median, percentile, time } from './timing.js';

const [SMALL, LARGE] = [1000, 10_000];
const [READERS, PUSHERS] = [50, 5];
const [WARM_UP_MS, QUARTER_MS] = [10_000, 15_000];
/** Each client's pause between requests, which makes it far busier than a person. */
const [READ_PAUSE_MS, PUSH_PAUSE_MS] = [500, 1000];
const ROUNDS_ALONE = 60;
const PUSH = 'A push';
const WORDS = ['review', 'conter', 'code review', 'rev', '周报'];

/** Each is given a skill and a number, and says who asks for what. */
const READS = {
  'A page of the catalog': (_skill, n) => ['member', `/api/v1/skills?offset=${(n % 11) * 50}`],
  'A search': (_skill, n) => [
    'member',
    `/api/v1/skills?q=${encodeURIComponent(WORDS[n % WORDS.length])}`,
  ],
  'A skill': ({ id }) => ['member', `/api/v1/skills/${id}`],
  'A download': ({ name, version }) => [
    'installer',
    `/install/v1/skills/${name}/${version}/skill.zip`,
  ],
  'A page of the library': (_skill, n) => [
    'admin',
    `/admin/v1/skills?sort_by=updated_at&offset=${(n % 11) * 50}`,
  ],
  'A history': ({ id }) => ['admin', `/admin/v1/skills/${id}/versions`],
  'The inbox': () => ['admin', '/admin/v1/skill-submissions?status=pending&sort_by=risk'],
  'The audit log': (_skill, n) => ['admin', `/admin/v1/audit?offset=${(n % 11) * 50}`],
  'The audit log, filtered': ({ id }, n) => [
    'admin',
    `/admin/v1/audit?${n % 2 ? `targetId=${id}` : 'action=skill.publish'}`,
  ],
  'The audit log, searched': ({ name }) => ['admin', `/admin/v1/audit?q=${name}`],
};

export async function benchTeam(scratch) {
  const [small, large] = [await runWith(scratch, SMALL), await runWith(scratch, LARGE)];
  const rows = Object.keys(large.alone).map((name) => ({
    Request: name,
    [`${SMALL} skills, ms`]: small.alone[name],
    [`${LARGE} skills, ms`]: large.alone[name],
    Ratio: large.alone[name] / small.alone[name],
    'Under load, median': median(large.times[name]),
    '95th percentile': percentile(large.times[name], 95),
  }));
  printTable(rows);
  printTable(
    [small, large].map(({ count, times, failures, quarters }) => ({
      Skills: String(count),
      Requests: String(Object.values(times).flat().length),
      Failed: String(failures.length),
      'Stall, ms': stallOf(quarters),
      'Longest work, ms': Math.max(...quarters.map(({ workMs }) => workMs)),
      'Peak memory by quarter, MB': quarters.map(({ peakMb }) => Math.round(peakMb)).join(', '),
    })),
  );
  for (const failure of new Set([...small.failures, ...large.failures])) console.log(failure);

  const [, second, , last] = large.quarters;
  return [
    atMost('Failed requests', large.failures.length + small.failures.length, 0),
    atMost('Stall, ms', stallOf(large.quarters), 50),
    atMost('Memory, the last quarter against the second', last.peakMb / second.peakMb, 1.1),
    // Only a search of the log has ten times the work to do.
    ...rows.map(({ Request, Ratio }) =>
      atMost(`${Request}, with ten times the data`, Ratio, Request.endsWith('searched') ? 10 : 3),
    ),
  ];
}

const stallOf = (quarters) => Math.max(...quarters.map(({ stallMs }) => stallMs));

async function runWith(scratch, count) {
  const folder = join(scratch, `team-${count}`);
  mkdirSync(folder);
  await fillLibrary(folder, count, 10 * count);
  return serveFolder(folder, async (server) => {
    assert.ok((await server.admin.get('/admin/v1/audit')).body.meta.total >= 10 * count);
    const { reads, push, failures } = await requestsTo(server);

    const alone = {};
    for (const [name, request] of Object.entries({ ...reads, [PUSH]: push })) {
      const times = [];
      for (let round = 0; round < ROUNDS_ALONE; round++) times.push(await request(round));
      alone[name] = median(times);
    }

    const load = { isOn: true, times: {} };
    async function keepCalling(requests, pauseMs, client, clients) {
      await sleep((pauseMs * client) / clients);
      for (let round = 0; load.isOn; round++) {
        const [name, request] = requests[(client + round) % requests.length];
        const ms = await request(client + clients * Math.floor(round / requests.length));
        (load.times[name] ??= []).push(ms);
        await sleep(pauseMs);
      }
    }
    const team = (clients, requests, pauseMs) =>
      Array.from({ length: clients }, (_, client) =>
        keepCalling(Object.entries(requests), pauseMs, client, clients),
      );
    const clients = [
      ...team(READERS, reads, READ_PAUSE_MS),
      ...team(PUSHERS, { [PUSH]: push }, PUSH_PAUSE_MS),
    ];

    await sleep(WARM_UP_MS);
    load.times = {};
    const quarters = [];
    while (quarters.length < 4) quarters.push(await server.measure(() => sleep(QUARTER_MS)));
    load.isOn = false;
    await Promise.all(clients);
    return { count, alone, times: load.times, failures, quarters };
  });
}

/** Each request takes a number, which picks its page or skill, and resolves to its milliseconds. */
async function requestsTo({ url, admin, newKey }) {
  const account = (await admin.post('/admin/v1/accounts', { name: 'Member' })).body;
  const member = (
    await admin.post(`/admin/v1/accounts/${account.id}/tokens`, { name: 'Benchmark' })
  ).body;
  const tokens = {
    admin: admin.token,
    member: member.token,
    installer: (await newInstaller(url, admin)).token,
  };
  const skills = (await admin.get('/api/v1/skills?limit=200&sort_by=name')).body.data;
  const keys = await Promise.all(
    Array.from({ length: PUSHERS }, () => newKey({ submissionsPerHour: 1e6 })),
  );

  const failures = [];
  const timed = (name, request) =>
    time(async () => {
      const outcome = await request().catch(String);
      if (outcome !== 200 && outcome !== 201) failures.push(`${name}: ${outcome}`);
    });
  const reads = Object.entries(READS).map(([name, ask]) => [
    name,
    (n) => {
      const [who, path] = ask(skills[n % skills.length], n);
      return timed(name, () => statusOf(url + path, tokens[who]));
    },
  ]);

  let pushes = 0;
  async function push(n) {
    const zip = await zipOf(
      generateSkill(`pushed-${n % 50}`, `push ${++pushes}`, { count: 7, bytes: 60_000 }),
    );
    return timed(PUSH, async () => (await keys[n % PUSHERS].push(zip)).status);
  }
  return { reads: Object.fromEntries(reads), push, failures };
}

function statusOf(address, token) {
  return new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${token}` };
    get(address, { headers }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    ).on('error', reject);
  });
}
