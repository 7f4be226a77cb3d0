import { expect, test } from 'vitest';
import { ITEM_STATUSES } from '#shared/registry/submissions/status.ts';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill, reviewerOf, uniqueName } from '#tests/helpers/review.js';

const { admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);

const ACTIONS = {
  approve: (_key, item) => review.create(item, { name: uniqueName() }),
  reject: (_key, item) => review.reject(item),
  withdraw: (key, item) => key.delete(`${SUBMISSIONS}/${item.submissionId}`),
  replace: async (key, item) => {
    await pushSkill(key, item.name, { body: 'Another way.' });
    return { status: 201, body: {} };
  },
  delete: (_key, item) => review.remove(item),
};

async function itemThatIs(status, key) {
  const name = uniqueName();
  if (status === 'invalid') return pushSkill(key, name, { description: '' });
  if (status === 'unchanged') await review.addSkill(key, {}, name);
  const item = await pushSkill(key, name);
  const ways = {
    approved: 'approve',
    rejected: 'reject',
    withdrawn: 'withdraw',
    superseded: 'replace',
  };
  await ACTIONS[ways[status]]?.(key, item);
  return item;
}

test.for([
  ['pending', 'approve', [200, undefined], 'approved'],
  ['pending', 'reject', [200, undefined], 'rejected'],
  ['pending', 'withdraw', [200, undefined], 'withdrawn'],
  ['pending', 'replace', [201, undefined], 'superseded'],
  ['pending', 'delete', [409, 'item_still_pending'], 'pending'],
  ...ITEM_STATUSES.filter((status) => status !== 'pending').flatMap((status) => [
    [status, 'approve', [409, 'item_not_pending'], status],
    [status, 'reject', [409, 'item_not_pending'], status],
    [status, 'withdraw', [409, 'nothing_to_withdraw'], status],
    [status, 'replace', [201, undefined], status],
    [status, 'delete', [204, undefined], 'item_not_found'],
  ]),
])('%s, then %s: %j, leaving %s', async ([from, action, outcome, to]) => {
  const key = await newKey();
  const item = await itemThatIs(from, key);
  expect((await review.read(item)).status).toBe(from);

  expect(outcomeOf(await ACTIONS[action](key, item))).toEqual(outcome);

  const after = await review.read(item);
  expect(after.status ?? after.error.code).toBe(to);
  const { body: seen } = await key.get(`${SUBMISSIONS}/${item.submissionId}`);
  expect(seen.status ?? seen.error.code).toBe(after.status ?? 'submission_not_found');
});
