import { expect, test } from 'vitest';
import { lineageReviewerOf, steps } from '#tests/helpers/lineage.js';
import { newMachine } from '#tests/helpers/machine.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { url, admin, newKey } = await shareRegistry();
const review = lineageReviewerOf(admin);
const [a, b] = [await newKey({ name: 'A' }), await newKey({ name: 'B' })];

function newRepository() {
  const [name, machine] = [uniqueName(), newMachine({ AGENT_SKILLS_SERVER: url })];
  machine.git('init');
  async function commitAndPush(key, changes) {
    machine.write({ 'SKILL.md': skillMd(name, { body: steps(changes) }) });
    machine.git('add', '.');
    machine.git('commit', '-m', 'Change');
    const { stdout } = await machine.run(['push', '--json'], {
      env: { AGENT_SKILLS_TOKEN: key.token },
    });
    return JSON.parse(stdout).items[0];
  }
  return { git: machine.git, commitAndPush };
}

test('a teammate who has another’s commit may reword and delete their lines', async () => {
  const { commitAndPush } = newRepository();
  await review.create(await commitAndPush(a));
  await review.approveAlone(await commitAndPush(b, { 3: 'By B', 4: 'Also by B' }));
  expect(await review.approveInBulk(await commitAndPush(a, { 3: 'Reworded', 4: null }))).toBe(true);
});

test('a branch that lacks a commit is held, even under the key that pushed that commit', async () => {
  const { git, commitAndPush } = newRepository();
  await review.create(await commitAndPush(a));
  await review.approveAlone(await commitAndPush(a, { 3: 'Never on a Friday' }));
  git('checkout', '-b', 'stale', 'HEAD~');
  expect(await review.setbacksOf(await commitAndPush(a, { 26: 'Mine' }))).toEqual([
    'undoes v2 by A',
  ]);
});
