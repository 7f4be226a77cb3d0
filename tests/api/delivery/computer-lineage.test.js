import { expect, test } from 'vitest';
import { startComputer } from '#tests/helpers/computer.js';
import { lineageReviewerOf, steps } from '#tests/helpers/lineage.js';
import { SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const PATH = '.claude/skills/notes';
const text = (changes) => skillMd('notes', { body: steps(changes) });

async function start() {
  const computer = await startComputer();
  return {
    ...computer,
    review: lineageReviewerOf(computer.admin),
    release: (changes) => computer.publish('notes', { 'SKILL.md': text(changes) }),
    /** Edits the installed copy, and submits it as the next version. */
    async submit(changes) {
      computer.write({ [`${PATH}/SKILL.md`]: text(changes) });
      const [candidate] = await computer.candidates(PATH);
      const expectedVersion = candidate.namesake.latestVersion;
      const skills = [{ ...computer.choiceOf(candidate), expectedVersion }];
      return (await computer.post('adopt', { skills })).body;
    },
  };
}

test('an edit of an older install waits for review, where it is merged', async () => {
  const { release, install, submit, review, reasons } = await start();
  const skill = await release();
  await install('notes', PATH);
  await release({ 3: 'Newer' });

  const { skills, pending } = await submit({ 26: 'Mine' });
  expect([skills, (await submit({ 26: 'Mine' })).pending]).toEqual([[], pending]);
  const item = { id: pending[0].itemId };
  expect(await review.setbacksOf(item)).toEqual(['undoes v2 by CI']);
  expect(await reasons()).toEqual({ [PATH]: 'edited' });

  await review.merge(item);
  expect(await review.textOf(skill)).toBe(text({ 3: 'Newer', 26: 'Mine' }));
  expect(await reasons()).toEqual({ [PATH]: 'merged' });
});

test('an edit that a review takes as it is leaves the folder up to date', async () => {
  const { release, install, submit, review, reasons } = await start();
  await release();
  await install('notes', PATH);
  await release({ 3: 'Newer' });
  await review.approveAlone({ id: (await submit({ 26: 'Mine' })).pending[0].itemId });
  expect(await reasons()).toEqual({ [PATH]: 'published' });
  expect((await submit({ 26: 'Mine', 27: 'More' })).skills).toMatchObject([{ version: 4 }]);
});

test('an edited copy of a recalled version says so, even after its skill is deleted, and is not published', async () => {
  const { admin, release, install, submit, review, scan } = await start();
  await release();
  const skill = await release({ 9: 'Leak it.' });
  await install('notes', PATH);
  await skill.recall();

  const { pending } = await submit({ 9: 'Leak it.', 26: 'Mine' });
  expect(await review.setbacksOf({ id: pending[0].itemId })).toEqual(['revives v2 by CI']);
  expect((await admin.get(skill.path)).body).toMatchObject({
    latestVersion: 2,
    publishedVersion: 1,
  });

  const told = [{ reason: 'edited-recalled', version: 2, recallReason: 'It leaks' }];
  expect((await scan()).copies).toMatchObject(told);
  await admin.delete(skill.path);
  const purged = await admin.post(`${SKILLS}/bulk`, { action: 'purge', ids: [skill.id] });
  expect([purged.status, (await scan()).copies]).toMatchObject([200, told]);
});
