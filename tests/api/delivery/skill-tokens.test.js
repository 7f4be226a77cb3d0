import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#shared/platform/limits.ts';
import { clientOf } from '#tests/helpers/client.js';
import { INSTALL_TOKENS, newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';

const registry = await shareRegistry();
const { url, admin, advanceClock } = registry;
const publish = await publisherOf(registry);
await publish('notes');
await publish('reports');

const INDEX = '.well-known/agent-skills/index.json';
const forNotes = () => newInstaller(url, admin, { skill: 'notes' });
const read = ({ token }, path = `s/notes/${INDEX}`) => clientOf(url).get(`/t/${token}/${path}`);
const listed = async (path) => (await admin.get(path)).body.data.map(({ id }) => id);

test('it reads its own skill, and says what it is for anywhere else', async () => {
  const installer = await forNotes();
  expect((await read(installer)).body.skills).toMatchObject([{ name: 'notes' }]);
  expect((await read(installer, 's/notes/1/skill.zip')).status).toBe(200);
  for (const path of [INDEX, `s/reports/${INDEX}`, 's/reports/1/skill.zip', `s/absent/${INDEX}`]) {
    expect(outcomeOf(await read(installer, path)), path).toEqual([403, 'skill_token_only']);
  }
});

test('it takes no scopes', async () => {
  const wanted = { name: 'Wide', skill: 'notes', scopes: ['library'] };
  expect(outcomeOf(await admin.post(INSTALL_TOKENS, wanted))).toEqual([400, 'invalid_request']);
});

test('after a day it leaves the lists, and says what to do even once it is deleted', async () => {
  const [brief, lasting] = [await forNotes(), await newInstaller(url, admin)];
  advanceClock(DAY_MS - MINUTE_MS);
  expect((await read(brief)).status).toBe(200);
  advanceClock(MINUTE_MS);
  expect(outcomeOf(await read(brief))).toEqual([401, 'skill_token_expired']);
  expect(await listed(INSTALL_TOKENS)).toEqual([lasting.id]);
  expect(await listed('/admin/v1/install-tokens')).toEqual([lasting.id]);

  await forNotes();
  expect((await admin.delete(`${INSTALL_TOKENS}/${brief.id}`)).status).toBe(404);
  expect((await read(brief)).body.error.message).toContain('Copy a new command');
  expect((await read(lasting)).status).toBe(200);
});

test('one that was made while the clock ran ahead does not last until then', async () => {
  advanceClock(90 * DAY_MS);
  const early = await forNotes();
  advanceClock(-90 * DAY_MS);
  expect(outcomeOf(await read(early))).toEqual([401, 'skill_token_expired']);
});
