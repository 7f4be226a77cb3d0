import { expect, test } from 'vitest';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { KEYS, pushSkill, reviewerOf, SKILLS } from '#tests/helpers/review.js';

let now = 1000;
const { admin, newKey, services } = await shareRegistry({ clock: () => now });
const review = reviewerOf(admin);
const entries = async (query) =>
  (await admin.get(`/admin/v1/audit?sort_order=asc&${query}`)).body.data;

const key = await newKey({ name: 'Laptop' });
const notes = await pushSkill(key, 'notes', {}, { message: '100% new', meta: { repo: 'app' } });
const { skillId } = (await review.create(notes)).body.result;
now = 2000;
const draft = await pushSkill(key, 'draft');
await review.reject(draft, 'Too vague');
await review.remove(draft);
await key.delete(`${SUBMISSIONS}/${(await pushSkill(key, 'oops')).submissionId}`);
now = 3000;
// The second round changes nothing, or is refused, and so must leave no entry.
for (let round = 0; round < 2; round += 1) {
  await admin.post(`${SKILLS}/${skillId}/unpublish`);
  await admin.patch(`${KEYS}/${key.id}`, { enabled: false });
  await admin.patch('/admin/v1/settings', { maxPendingItems: 9 });
  await review.reject(notes);
}
await admin.delete(`${KEYS}/${key.id}`);
await admin.post('/auth/v1/sign-in-link', { code: await services.signIn.createOwnerLink() });

const keyPrefix = key.token.slice(0, 13);
const packageFacts = {
  packageSha: expect.stringMatching(/^\w{64}$/),
  packageSize: expect.any(Number),
};
const HISTORY = [
  ['key.create', 'Owner', 'Laptop', { keyPrefix }],
  ['submission.push', 'Laptop', 'notes', { keyPrefix, meta: { repo: 'app' }, ...packageFacts }],
  ['item.approve', 'Owner', 'notes', { action: 'create', skill: 'notes', version: 1 }],
  ['skill.publish', 'Owner', 'notes', { version: 1 }],
  ['submission.push', 'Laptop', 'draft', {}],
  ['item.reject', 'Owner', 'draft', { reason: 'Too vague' }],
  ['item.delete', 'Owner', 'draft', { status: 'rejected' }],
  ['submission.push', 'Laptop', 'oops', {}],
  ['submission.withdraw', 'Laptop', 'oops', { itemCount: 1 }],
  ['skill.unpublish', 'Owner', 'notes', { version: 1 }],
  ['key.update', 'Owner', 'Laptop', { enabled: false }],
  ['settings.update', 'Owner', '', { maxPendingItems: 9 }],
  ['key.delete', 'Owner', 'Laptop', { keyPrefix }],
  ['account.sign-in', 'Owner', 'Owner', {}],
].map(([action, actor, target, details]) => ({
  action,
  actor: { name: actor },
  address: '127.0.0.1',
  target: { name: target },
  details,
}));

test('each change leaves one entry, and one that changes nothing leaves none', async () => {
  expect(await entries('')).toMatchObject(HISTORY);
});

test.for([
  ['action', 'action=submission.push', [1, 4, 7]],
  ['actor', `actorId=${key.id}`, [1, 4, 7, 8]],
  ['target', `targetId=${skillId}`, [3, 9]],
  ['time', 'since=2000&until=3000', [4, 5, 6, 7, 8]],
  ['text', 'q=VAGUE', [5]],
  ['a literal percent sign', 'q=%25', [1]],
  ['an action’s words', 'q=deleted a key', [12]],
  ['an action’s words in Chinese', 'q=删除密钥', [12]],
  ['words of several columns', 'q=Laptop pushed draft', [4]],
  ['a label and its value', 'q=原因 too vague', [5]],
  ['a yes or no', 'q=enabled no', [10]],
  ['a code as it is shown', 'q=新技能', [2]],
  ['a version as it is shown', 'q=v1', [2, 3, 9]],
  ['who is involved', `involving=${key.id}`, [0, 1, 2, 4, 5, 6, 7, 8, 10, 12]],
  ['several at once', 'action=submission.push&until=2000', [1]],
])('filters by %s', async ([, query, positions]) => {
  expect(await entries(query)).toMatchObject(positions.map((position) => HISTORY[position]));
});

test('a key’s activity outlasts a rename, and leaves out its namesake’s', async () => {
  const renamed = await newKey({ name: 'Émile' });
  await review.reject(await pushSkill(renamed, 'first'), 'See "C:\\notes"');
  await admin.patch(`${KEYS}/${renamed.id}`, { name: 'Build' });
  await pushSkill(await newKey({ name: 'Build' }), 'other');
  const actions = async (query) =>
    (await entries(`involving=${renamed.id}&${query}`)).map(({ action }) => action);

  expect(await actions('')).toEqual(['key.create', 'submission.push', 'item.reject', 'key.update']);
  expect(await actions('q=éMILE pushed')).toEqual(['submission.push']);
  expect(await actions(`q=${encodeURIComponent('"C:\\notes"')}`)).toEqual(['item.reject']);
});
