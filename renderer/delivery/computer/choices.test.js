import { expect, test } from 'vitest';
import { firstChoices, keepBoth, outcomeOf, pickOnly, requestOf } from './choices.ts';

const candidate = (digest, name, fields) => ({
  digest,
  name,
  isValid: true,
  isKnown: false,
  namesake: null,
  checks: [],
  sources: [],
  ...fields,
});
const namesake = { id: 'sk_1', latestVersion: 3 };
const asked = (choices) =>
  requestOf(choices).map(({ digest, name, expectedVersion }) =>
    [digest, name, expectedVersion].join(' ').trim(),
  );

test('at first all is ticked that needs no decision, with danger on top', () => {
  const choices = firstChoices([
    candidate('a', 'notes'),
    candidate('b', 'notes'),
    candidate('c', 'broken', { isValid: false }),
    candidate('d', 'deploy', { namesake }),
    candidate('e', 'deploy', { namesake, isKnown: true }),
    candidate('f', 'risky', { checks: [{ level: 'danger' }] }),
  ]);
  expect(asked(choices)).toEqual(['f risky', 'e deploy', 'a notes']);
  expect(choices.map((choice) => outcomeOf(choice, choices))).toEqual([
    'new',
    'invalid',
    'nextVersion',
    'known',
    'new',
    'clash',
  ]);
});

test('of two copies, one is picked or both are kept', () => {
  const choices = firstChoices([
    candidate('a', 'notes'),
    candidate('b', 'notes'),
    candidate('c', 'notes-2'),
  ]);
  pickOnly(choices[1], choices);
  expect(asked(choices)).toEqual(['b notes', 'c notes-2']);
  keepBoth(choices[1], choices);
  expect(asked(choices)).toEqual(['a notes', 'b notes-3', 'c notes-2']);
});

test('an edited copy alone is the next version, unless it is renamed', () => {
  const choices = firstChoices([candidate('a', 'notes', { namesake })]);
  expect(asked(choices)).toEqual(['a notes 3']);
  keepBoth(choices[0], choices);
  expect(asked(choices)).toEqual(['a notes-2']);
});
