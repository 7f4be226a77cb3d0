import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { startRegistry } from '#tests/helpers/registry.js';
import { pushSkill } from '#tests/helpers/review.js';

test('the log exports as CSV, by the same filters, and no cell is a formula', async () => {
  const { admin, newKey } = await startRegistry();
  const names = ['=1+1', '+1', '-1', '@SUM(1)', '＝1', 'a;=1', '张三, "CI"'];
  for (const name of names) await newKey({ name });
  await pushSkill(await newKey({ name: '=2' }), 'notes', {}, { message: 'two\nlines' });

  const { body, headers } = await admin.get('/admin/v1/audit/export');
  expect([headers.get('content-type'), body.toString()[0]]).toEqual([
    'text/csv; charset=utf-8',
    '\uFEFF',
  ]);
  const rows = parse(body, { bom: true, columns: true });
  expect(rows.slice(0, 7).map(({ targetName }) => targetName)).toEqual([
    "'=1+1",
    "'+1",
    "'-1",
    "'@SUM(1)",
    "'＝1",
    'a;=1',
    '张三, "CI"',
  ]);
  expect(rows.at(-1)).toMatchObject({
    action: 'submission.push',
    actorName: "'=2",
    address: '127.0.0.1',
    time: expect.stringMatching(/^\d{4}-.+Z$/),
  });
  expect(JSON.parse(rows.at(-1).details).message).toMatch(/^two\r?\nlines$/);

  const filtered = await admin.get('/admin/v1/audit/export?action=submission.push');
  expect(parse(filtered.body, { bom: true, columns: true })).toEqual([rows.at(-1)]);
});
