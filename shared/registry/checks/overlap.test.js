import { expect, test } from 'vitest';
import { checkOverlap, comparableOf } from './overlap.ts';

const reasonsOf = (own, other) =>
  checkOverlap(comparableOf(own), [comparableOf(other)], {}).map(({ reason }) => reason);

test.for([
  ['code-review', 'codereview', true],
  ['code-review', 'code-reveiw', true],
  ['code-review', 'code-reviews', true],
  ['google-docs', 'g00gle-docs', true],
  ['commit', 'cornmit', true],
  ['report-2025', 'report-2026', false],
  ['pdf', 'pdb', false],
  ['code-review', 'code-preview-app', false],
])('%s is close to %s: %s', ([a, b, isClose]) => {
  const reasons = reasonsOf({ name: a, description: 'A' }, { name: b, description: 'A' });
  expect(reasons).toEqual(isClose ? ['name'] : []);
});

const NOTES = 'Writes release notes from merged pull requests. Use when preparing a release.';
test.for([
  [NOTES, NOTES.replace('Writes', 'Drafts').toUpperCase(), true],
  [NOTES, 'Reviews pull requests for bugs. Use when asked for a review.', false],
  [
    '根据提交记录生成每周工作报告，在用户需要周报时使用',
    '根据提交记录生成每周工作报告，当用户需要周报时使用',
    true,
  ],
  ['根据提交记录生成每周工作报告', '把合同翻译成英文并检查条款', false],
])('%j is close to %j: %s', ([a, b, isClose]) => {
  const reasons = reasonsOf({ name: 'one', description: a }, { name: 'two', description: b });
  expect(reasons).toEqual(isClose ? ['description'] : []);
});
