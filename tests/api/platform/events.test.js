import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { follow } from '#tests/helpers/events.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { pushSkill, reviewerOf } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';

test('an admin hears of each change, a member only of what concerns members, until the server stops', async () => {
  const { url, admin, newKey, close } = await startRegistry();
  const [key, member] = [await newKey(), await addPerson({ url, admin })];
  const [heard, unheard] = [await follow(url, admin.token), await follow(url, member.token)];

  const item = await pushSkill(key, 'notes');
  await reviewerOf(admin).create(item);
  await reviewerOf(admin).reject(item);
  await close();

  expect(await heard.topics).toEqual([
    ['keys'],
    ['submissions', 'audit'],
    ['skills', 'submissions', 'audit'],
  ]);
  expect(await unheard.topics).toEqual([['skills']]);
});

test('a stream ends when its sign-in expires', async () => {
  const { url, newKey, services, advanceClock } = await startRegistry();
  const { topics } = await follow(url, (await services.signIn.asOwner()).token);
  advanceClock(31 * DAY_MS);
  await newKey();
  expect(await topics).toEqual([]);
});
