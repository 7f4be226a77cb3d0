import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ADMIN_TOKEN } from '#tests/helpers/client.js';
import { serveFolder } from './built-server.js';
import { fillLibrary } from './library-data.js';
import { atMost, printTable } from './report.js';
import { benchScrolling } from './scrolling.js';
import { percentile, time } from './timing.js';

const [SMALL, LARGE] = [1000, 10_000];
const [WARM_UP, ROUNDS] = [20, 200];

const inTurn = (values, round) => values[round % values.length];
const search =
  (queries, rest = '') =>
  (round) =>
    `skills?q=${encodeURIComponent(inTurn(queries, round))}${rest}`;
/** From the first page to the last. */
const pages =
  (queries, share = 0.97) =>
  (round, count) =>
    `skills?${inTurn(queries, round)}&offset=${Math.floor(((round % 21) / 20) * (count * share - 50))}`;
const ORDERS = ['name', 'sort_order', 'updated_at', 'created_at'].flatMap((key) => [
  `sort_by=${key}`,
  `sort_by=${key}&sort_order=desc`,
]);

const CASES = {
  'Any page, any order': pages(ORDERS),
  'Any page of 200': pages(ORDERS.map((order) => `${order}&limit=200`)),
  'Any page, filtered': pages(
    ['published=1', 'behind=1', 'tag=tag-0', 'edited=0&sort_by=sort_order'],
    0.15,
  ),
  'The list of tags': () => 'skill-tags',
  'A word in nearly every skill': search(['the', 'file', 'review', 'template']),
  'A rarer word': search(['conter', 'proing', 'verre', 'mentde', 'c++']),
  'A prefix, as it is typed': search(['r', 're', 'rev', 'revi', 'c', 'co', 'con', 'conf']),
  'Several words, or a phrase': search(['code review', 'code-review', 'run test before build']),
  Chinese: search(['文件', '周报', '生成报告', '检查 代码']),
  'A search, filtered or sorted': (round) =>
    search(
      ['review', 'conter', '周报'],
      inTurn(['&tag=tag-0', '&sort_by=updated_at'], round),
    )(round),
};

export async function benchLibrary(scratch) {
  const [small, large] = [SMALL, LARGE].map((count) => ({
    count,
    folder: join(scratch, `${count}`),
  }));
  for (const { folder, count } of [small, large]) {
    mkdirSync(folder);
    await fillLibrary(folder, count);
  }
  const results = await serveFolder(small.folder, (first) =>
    serveFolder(large.folder, (second) =>
      timeCases([
        { ...small, ...first },
        { ...large, ...second },
      ]),
    ),
  );
  printTable(
    results.map(({ name, few, many }) => ({
      Request: name,
      '1,000 skills, ms': few,
      '10,000 skills, ms': many,
      Ratio: many / few,
    })),
  );
  const goals = results.flatMap(({ name, few, many }) => [
    atMost(`${name}, ms`, many, 30),
    atMost(`${name}, ratio`, many / few, 3),
  ]);
  return [...goals, ...(await benchScrolling(large.folder))];
}

/** The two libraries take turns, so a busy moment slows them alike. */
async function timeCases(libraries) {
  const results = [];
  for (const [name, pathFor] of Object.entries(CASES)) {
    const times = libraries.map(() => []);
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const [index, { url, count }] of libraries.entries()) {
        times[index].push(await timeRequest(`${url}/admin/v1/${pathFor(round, count)}`));
      }
    }
    const [few, many] = times.map((all) => percentile(all.slice(WARM_UP), 95));
    results.push({ name, few, many });
  }
  return results;
}

async function timeRequest(url) {
  let body;
  const ms = await time(async () => {
    const [response] = await once(
      get(url, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } }),
      'response',
    );
    body = await text(response);
  });
  assert.ok(JSON.parse(body).data?.length > 0, `${url} answered ${body.slice(0, 200)}`);
  return ms;
}
