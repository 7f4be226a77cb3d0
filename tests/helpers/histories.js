import { hash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { lineageReviewerOf } from './lineage.js';
import { startRegistry } from './registry.js';
import { pushSkill, SKILLS } from './review.js';

// Every line is written once, and is harmless, so that only lineage can hold an item back.

const pushes = fc.record({
  action: fc.constant('push'),
  who: fc.nat(2),
  /** The folder as it is, or first replaced with a version, counted from the newest. */
  from: fc.constantFrom('folder', 'folder', 'folder', 0, 0, 1, 2),
  edit: fc.constantFrom('insert', 'insert', 'replace', 'delete'),
  at: fc.nat(11),
  publish: fc.constantFrom(true, true, true, false),
  ifHeld: fc.constantFrom('reject', 'overwrite', 'merge', 'merge'),
});
const withdrawals = fc.record({ action: fc.constantFrom('roll back', 'recall') });
const histories = fc.array(
  fc.oneof({ arbitrary: pushes, weight: 4 }, { arbitrary: withdrawals, weight: 1 }),
  {
    minLength: 6,
    maxLength: 12,
  },
);

async function play({ admin, keys, seen }, actions) {
  const review = lineageReviewerOf(admin);
  const first = Array.from({ length: 12 }, (_, index) => `Line ${index}`);
  const skill = await review.addSkill(keys[0], { body: first.join('\n') });
  const versions = [{ number: 1, lines: first, wasPublished: true }];
  const writers = new Map(first.map((line) => [line, 0]));
  /** `dropped` are the lines that they had before them, and removed. */
  const folders = keys.map(() => ({ lines: first, dropped: new Set() }));
  let published = versions[0];

  async function push({ who, from, edit, at, publish, ifHeld }, step) {
    const folder = folders[who];
    const standing = versions.findLast(({ isWithdrawn }) => !isWithdrawn);
    const source = from === 'folder' ? undefined : (versions.at(-1 - from) ?? versions[0]);
    const lines = [...(source ?? folder).lines];
    const added = edit === 'delete' ? [] : [`${hash('md5', String(step))}, written later`];
    for (const line of added) writers.set(line, who);
    for (const line of lines.splice(at % lines.length, Number(edit !== 'insert'), ...added)) {
      folder.dropped.add(line);
    }
    folder.lines = lines;
    const item = await pushSkill(keys[who], skill.name, { body: lines.join('\n') });
    if (item.status !== 'pending') return;

    const isTaken = await review.approveInBulk(item, { publish });
    seen[isTaken ? 'taken' : 'held'] += 1;
    if (source === published && source === standing && edit === 'insert') {
      expect(isTaken).toBe(true);
    }
    if (isTaken) {
      const isUnawares = (line) => writers.get(line) !== who && !folder.dropped.has(line);
      const lost = (standing?.lines ?? []).filter(
        (line) => !lines.includes(line) && isUnawares(line),
      );
      const withdrawn = versions
        .filter(({ isWithdrawn }) => isWithdrawn)
        .flatMap(({ brought }) => brought);
      const returned = lines.filter(
        (line) => withdrawn.includes(line) && !published.lines.includes(line),
      );
      expect({ lost, returned }).toEqual({ lost: [], returned: [] });
    } else if (!(await decideAlone(item, ifHeld))) return;

    const text = await review.textOf(skill, `&version=${versions.length + 1}`);
    const next = {
      number: versions.length + 1,
      lines: text.split('---\n\n')[1].trim().split('\n'),
    };
    next.brought = next.lines.filter((line) => !published.lines.includes(line));
    versions.push(next);
    if (publish || !isTaken) published = next;
  }

  /** Resolves to whether that made a version. A conflict is refused, as are recalled files. */
  async function decideAlone(item, how) {
    const answer =
      how === 'overwrite'
        ? await review.approveAlone(item)
        : how === 'merge' && (await review.merge(item)).answer;
    if (answer?.status !== 200) await review.reject(item);
    return answer?.status === 200;
  }

  async function withdraw(action) {
    const { rollbackVersion } = (await admin.get(`${SKILLS}/${skill.id}`)).body;
    if (rollbackVersion === null) return;
    await (action === 'recall'
      ? review.recall(skill, published.number)
      : review.publish(skill, rollbackVersion));
    const { data } = (await admin.get(`${SKILLS}/${skill.id}/versions`)).body;
    for (const { version, rolledBackAt, recallReason } of data) {
      versions[version - 1].isWithdrawn = rolledBackAt !== null || recallReason !== null;
    }
    published = versions[(await admin.get(`${SKILLS}/${skill.id}`)).body.publishedVersion - 1];
    seen.withdrawn += 1;
  }

  for (const [step, one] of actions.entries()) {
    await (one.action === 'push' ? push(one, step) : withdraw(one.action));
  }
}

/** Plays random histories of one skill each. Resolves to how many items were taken, held and withdrawn. */
export async function playHistories(seed, numRuns) {
  const { admin, newKey } = await startRegistry();
  const keys = await Promise.all([0, 1, 2].map(() => newKey({ submissionsPerHour: 10_000 })));
  const seen = { taken: 0, held: 0, withdrawn: 0 };
  const property = fc.asyncProperty(histories, (actions) => play({ admin, keys, seen }, actions));
  // Shrinking would replay histories for many minutes.
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
  return seen;
}
