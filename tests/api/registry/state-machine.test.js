import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, pushSkill, reviewerOf, SKILLS, uniqueName } from '#tests/helpers/review.js';

const { admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);

const pushes = fc.record({
  action: fc.constant('push'),
  pusher: fc.nat(1),
  content: fc.constantFrom('a', 'b', 'a', 'b', 'broken'),
  onlyNew: fc.boolean(),
});
const decisions = fc.record({
  action: fc.constantFrom('approve', 'reject', 'withdraw', 'remove'),
  fromNewest: fc.nat(2),
});

/** The model is one skill's versions and its items, oldest first. Returns the item answered with. */
function modelPush(model, { pusher, content, onlyNew }) {
  const newest = (...statuses) =>
    model.items.findLast((item) => item.pusher === pusher && statuses.includes(item.status));
  const add = (status) => model.items[model.items.push({ pusher, content, status }) - 1];
  if (content === 'broken') return add('invalid');

  const [pending, decided] = [newest('pending'), newest('approved', 'rejected')];
  if (pending?.content === content) return pending;
  if (pending) pending.status = 'superseded';
  if (onlyNew && decided?.content === content) return decided;
  return add(model.versions.at(-1) === content ? 'unchanged' : 'pending');
}

async function push(model, keys, step) {
  const content = { description: step.content === 'broken' ? '' : step.content };
  const answer = await pushSkill(keys[step.pusher], model.name, content, {
    query: `?onlyNew=${step.onlyNew}`,
  });
  const item = modelPush(model, step);
  item.id ??= answer.id;
  item.submissionId = answer.submissionId;
  expect([answer.id, answer.status]).toEqual([item.id, item.status]);
}

async function decide(model, keys, { action, fromNewest }) {
  const item = model.items.at(-1 - fromNewest);
  if (!item) return;
  const { status, body } = await {
    approve: () =>
      model.skillId
        ? review.overwrite(item, model.skillId, model.versions.length)
        : review.create(item),
    reject: () => review.reject(item),
    withdraw: () => keys[item.pusher].delete(`${SUBMISSIONS}/${item.submissionId}`),
    remove: () => review.remove(item),
  }[action]();

  const isAllowed = (item.status === 'pending') !== (action === 'remove');
  expect(status).toBeOneOf(isAllowed ? [200, 204] : [409]);
  if (!isAllowed) return;
  item.status = { approve: 'approved', reject: 'rejected', withdraw: 'withdrawn' }[action];
  if (action === 'remove') model.items = model.items.filter((other) => other !== item);
  if (action === 'approve') {
    model.versions.push(item.content);
    model.skillId = body.result.skillId;
  }
}

async function playRuns(numRuns) {
  const steps = fc.array(fc.oneof(pushes, decisions), { minLength: 12, maxLength: 24 });
  const property = fc.asyncProperty(steps, async (run) => {
    const keys = [await newKey(), await newKey()];
    const model = { name: uniqueName(), items: [], versions: [] };
    for (const step of run) await (step.action === 'push' ? push : decide)(model, keys, step);

    const { data: items } = (await admin.get(`${ITEMS}?q=${model.name}&sort_order=asc`)).body;
    expect(items).toMatchObject(model.items.map(({ id, status }) => ({ id, status })));
    const { data: versions = [] } = (
      await admin.get(`${SKILLS}/${model.skillId}/versions?sort_order=asc`)
    ).body;
    expect(versions.map(({ description }) => description)).toEqual(model.versions);
  });
  await fc.assert(property, { seed: 1, numRuns });
}

test('any run of pushes and decisions leaves what the model says', () => playRuns(8));

test('so do thirty runs', { tags: 'long' }, () => playRuns(30));
