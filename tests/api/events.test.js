import { EventSourceParserStream } from 'eventsource-parser/stream';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/limits.ts';
import { addAccount } from '#tests/helpers/database.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { pushSkill, reviewerOf } from '#tests/helpers/review.js';

/** Opens the stream. `topics` resolves to those of every event, once the server ends it. */
async function follow(url, token) {
  const response = await fetch(`${url}/api/v1/events`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(response.headers.get('content-type')).toContain('text/event-stream');
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  return { topics: Array.fromAsync(events, ({ data }) => JSON.parse(data).topics) };
}

test('an admin hears of each change, a member of none, until the server stops', async () => {
  const { url, admin, newKey, folder, close } = await startRegistry();
  const key = await newKey();
  const [heard, unheard] = [
    await follow(url, admin.token),
    await follow(url, addAccount(folder, 'user')),
  ];

  const item = await pushSkill(key, 'notes');
  await reviewerOf(admin).create(item);
  await reviewerOf(admin).reject(item);
  await close();

  expect(await heard.topics).toEqual([
    ['keys'],
    ['submissions', 'keys', 'audit'],
    ['submissions', 'skills', 'keys', 'audit'],
  ]);
  expect(await unheard.topics).toEqual([]);
});

test('a stream ends when its sign-in expires', async () => {
  const { url, newKey, services, advanceClock } = await startRegistry();
  const { topics } = await follow(url, (await services.accounts.signInOwner()).token);
  advanceClock(31 * DAY_MS);
  await newKey();
  expect(await topics).toEqual([]);
});
