import { expect, test } from 'vitest';
import { installingMachine } from '#tests/helpers/installer.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const registry = await shareRegistry();
const { url, admin, newKey } = registry;
const [publish, review] = [await publisherOf(registry), reviewerOf(admin)];
const steps = (first, last) => `${first}\n-\n-\n${last}\n`;

/** A skill whose v2 changed the first step, and a machine that edits the last step of one version. */
async function editorOf(version) {
  const name = uniqueName();
  const files = (first) => ({ 'SKILL.md': skillMd(name), 'steps.md': steps(first, 'two') });
  await publish(name, files('one'));
  const skill = await publish(name, files('newer'));
  const machine = installingMachine(url, (await newInstaller(url, admin)).token);
  const env = { AGENT_SKILLS_TOKEN: (await newKey()).token };
  await machine.skilldesk(`install ${name}@${version} -a roo`);

  async function push(last) {
    machine.write({
      [`.roo/skills/${name}/steps.md`]: steps(version === 1 ? 'one' : 'newer', last),
    });
    const { stdout } = await machine.skilldesk(`push .roo/skills/${name} --json`, { env });
    const [item] = JSON.parse(stdout).items;
    const [{ hold }] = (await admin.post(`${ITEMS}/plan`, { ids: [item.id] })).body.items;
    return { item, hold, edits: (await review.diff(item)).edits };
  }
  return { skill, push };
}

test('an edit of an older install is held back, and a merge keeps the newer version', async () => {
  const { skill, push } = await editorOf(1);
  const { item, ...judged } = await push('mine');
  expect(judged).toEqual({ hold: 'outdated', edits: { baseVersion: 1, olderCopy: true } });

  const { digest } = (await admin.post(`${ITEMS}/${item.id}/merge`, { target: skill.id })).body;
  await review.overwrite(item, skill.id, 2, { action: 'merge', digest });
  const { body } = await admin.get(`${skill.path}/file?path=steps.md`);
  expect(body.toString()).toBe(steps('newer', 'mine'));
  // The copy still lacks what was merged in.
  expect((await push('again')).edits).toEqual({ baseVersion: 3, olderCopy: true });
});

test('edits of the latest version are plain updates, one after another', async () => {
  const { skill, push } = await editorOf(2);
  const first = await push('mine');
  await review.overwrite(first.item, skill.id, 2);
  expect([first, await push('again')]).toMatchObject([
    { hold: null, edits: null },
    { hold: null, edits: null },
  ]);
});
