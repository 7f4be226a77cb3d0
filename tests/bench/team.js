// A busy team, on a large library and on one a tenth of its size.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { Agent, get } from 'node:http';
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
const [WARM_UP_MS, QUARTER_MS] = [10_000, Number(process.env.QUARTER_MS ?? 15_000)];
/** Each client's pause between requests: far busier than a person, and short of saturating one core. */
const [READ_PAUSE_MS, PUSH_PAUSE_MS] = [200, 1000];
const WORDS = ['review', 'conter', 'code review', 'rev', '周报'];

/** Each is given a skill and a number, and says who asks for what. */
const READS = {
  'A page of the catalog': (_skill, n) => ['member', `/api/v1/skills?offset=${(n % 10) * 50}`],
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
    `/admin/v1/skills?sort_by=updated_at&offset=${(n % 10) * 50}`,
  ],
  'A history': ({ id }) => ['admin', `/admin/v1/skills/${id}/versions`],
  'The inbox': () => ['admin', '/admin/v1/skill-submissions?status=pending&sort_by=risk'],
  'The audit log': (_skill, n) => ['admin', `/admin/v1/audit?offset=${(n % 10) * 50}`],
  'The audit log, filtered': ({ id }, n) => [
    'admin',
    `/admin/v1/audit?${n % 2 ? `targetId=${id}` : 'action=skill.publish'}`,
  ],
  'The audit log, searched': ({ name }) => ['admin', `/admin/v1/audit?q=${name}`],
};

export async function benchTeam(scratch) {
  const [small, large] = [await runWith(scratch, SMALL), await runWith(scratch, LARGE)];
  const rows = Object.keys(large.times).map((name) => {
    const [few, many] = [small, large].map(({ times }) => median(times[name]));
    return {
      Request: name,
      [`${SMALL} skills, ms`]: few,
      [`${LARGE} skills, ms`]: many,
      Ratio: many / few,
      '95th percentile, ms': percentile(large.times[name], 95),
    };
  });
  printTable(rows);
  printTable(
    [small, large].map(({ count, times, failures, quarters }) => ({
      Skills: String(count),
      Requests: String(Object.values(times).flat().length),
      Failed: String(failures.length),
      'Stall, ms': Math.max(...quarters.map(({ stallMs }) => stallMs)),
      'Peak memory by quarter, MB': quarters.map(({ peakMb }) => Math.round(peakMb)).join(', '),
    })),
  );
  for (const failure of new Set([...small.failures, ...large.failures])) console.log(failure);

  const [, second, , last] = large.quarters;
  return [
    atMost('Failed requests', large.failures.length + small.failures.length, 0),
    atMost('Stall, ms', Math.max(...large.quarters.map(({ stallMs }) => stallMs)), 50),
    atMost('Memory, the last quarter against the second', last.peakMb / second.peakMb, 1.1),
    ...rows.map(({ Request, Ratio }) =>
      atMost(`${Request}, with ten times the data`, Ratio, Request.includes('search') ? 10 : 3),
    ),
  ];
}

async function runWith(scratch, count) {
  const folder = join(scratch, `team-${count}`);
  mkdirSync(folder);
  await fillLibrary(folder, count, 10 * count);
  return serveFolder(folder, async ({ url, admin, newKey, measure }) => {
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
    assert.equal((await admin.get('/admin/v1/audit')).body.meta.total >= 10 * count, true);

    const state = { isOn: true, times: {}, failures: [] };
    async function keepCalling(pauseMs, phase, next) {
      await sleep(pauseMs * phase);
      for (let round = 0; state.isOn; round++) {
        const [name, request] = await next(round);
        const ms = await time(() =>
          request().then(
            (status) => status < 300 || state.failures.push(`${name}: ${status}`),
            (error) => state.failures.push(`${name}: ${error}`),
          ),
        );
        (state.times[name] ??= []).push(ms);
        await sleep(pauseMs);
      }
    }

    const reads = Object.entries(READS);
    const readers = Array.from({ length: READERS }, (_, client) => {
      const agent = new Agent({ keepAlive: true });
      return keepCalling(READ_PAUSE_MS, client / READERS, (round) => {
        const [name, ask] = reads[(client + round) % reads.length];
        const n = client * 7 + Math.floor(round / reads.length);
        const [who, path] = ask(skills[n % skills.length], n);
        return [name, () => statusOf(url + path, tokens[who], agent)];
      }).finally(() => agent.destroy());
    });
    const pushers = Array.from({ length: PUSHERS }, async (_, client) => {
      const key = await newKey({ submissionsPerHour: 1e6, maxPendingItems: 1e6 });
      await keepCalling(PUSH_PAUSE_MS, client / PUSHERS, async (round) => {
        const zip = await zipOf(
          generateSkill(`pushed-${client}-${round % 10}`, `${client} ${round}`, {
            count: 7,
            bytes: 60_000,
          }),
        );
        return ['A push', async () => (await key.push(zip)).status];
      });
    });

    await sleep(WARM_UP_MS);
    state.times = {};
    const quarters = [];
    while (quarters.length < 4) quarters.push(await measure(() => sleep(QUARTER_MS)));
    state.isOn = false;
    await Promise.all([...readers, ...pushers]);
    return { ...state, count, quarters };
  });
}

function statusOf(address, token, agent) {
  return new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${token}` };
    get(address, { agent, headers }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    ).on('error', reject);
  });
}
