import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveFirstConflict } from './markers.ts';
import { mergeText } from './text.ts';

const textOf = (lines) => lines.map((line) => `${line}\n`).join('');
const fromRow = (row) => textOf(row === '' ? [] : row.split('|'));
const merge = (base, mine, theirs) => mergeText(base, mine, theirs, 'merge');

function settleAll(text, choice) {
  const next = resolveFirstConflict(text, 'merge', choice);
  return next === undefined ? text : settleAll(next, choice);
}

test.for([
  ['a\nb', 'a\nb\nmine', 'A\nb', 'A\nb\nmine'],
  ['a\r\nb', 'a\r\nb\r\n', 'A\r\nb', 'A\r\nb\r\n'],
  ['a\nb\n', 'a\nb\nmine\n', 'A\nb', 'A\nb\nmine'],
  ['a', 'a', '', ''],
])('with no last line break, %j edited to %j and %j gives %j', ([base, mine, theirs, text]) => {
  expect(merge(base, mine, theirs)).toEqual({ text, conflicted: false });
});

test.for([
  ['neighbouring keys', 'd: a|v: 1', 'd: b|v: 1', 'd: a|v: 2', 'd: b|v: 2'],
  ['an edit before an insertion', 'a|b', 'A|b', 'a|new|b', 'A|new|b'],
  ['an edit after an insertion', 'a|b', 'a|B', 'a|new|b', 'a|new|B'],
  ['an edit beside a deletion', 'a|b|c', 'A|b|c', 'a|c', 'A|c'],
  ['an insertion beside a deletion', 'a|b|c', 'a|c', 'a|b|new|c', 'a|new|c'],
  ['an insertion between two edits', 'a|b', 'A|B', 'a|new|b', 'A|new|B'],
  ['deletions that overlap', 'a|b|c|d', 'c|d', 'a|d', 'd'],
  ['one edit within larger ones', 'a|b|c', 'A|B|c', 'a|B|C', 'A|B|C'],
  ['one edit within ones that grow', 'a|b|c', 'A|x|B|c', 'a|B|C|y', 'A|x|B|C|y'],
  ['one insertion within a larger one', 'a', 'a|x', 'a|w|x|y', 'a|w|x|y'],
  ['one insertion, with an edit beside it', 'a|b', 'a|x|b', 'A|x|b', 'A|x|b'],
  ['one deletion, with an edit beside it', 'a 1|b 1', 'b 1', 'b 2', 'b 2'],
  ['one paragraph between blank lines', 'a||b', 'a||x||b', 'A||x||B', 'A||x||B'],
])('%s merge', ([, ...rows]) => {
  const [base, mine, theirs, text] = rows.map(fromRow);
  expect(merge(base, mine, theirs)).toEqual({ text, conflicted: false });
  expect(merge(base, theirs, mine)).toEqual({ text, conflicted: false });
});

test.for([
  ['two edits of a line', 'a', 'b', 'c'],
  ['an edit of a deleted line', 'a|b|c', 'a|c', 'a|B|c'],
  ['an edit of a deleted line beside a shared one', 'a|b', 'A', 'A|B'],
  ['an edit of a deleted line beside a shared insertion', 'v: 1', 'x', 'x|v: 2'],
  ['an edit of a line that was blanked', 'a|b|c', 'a||c', 'a|x||y|c'],
  ['one text given to two neighbouring lines', 'a|b', 'x|b', 'a|x'],
  ['two insertions at one place', 'a', 'a|x', 'a|y'],
  ['an insertion into a deleted block', 'a|b|c|d', 'a|d', 'a|b|new|c|d'],
  ['an addition to a deleted section', 'a|# B|b', 'a', 'a|# B|b|more'],
  ['an addition to a deleted key', 'a: 1|m:|  b: 1', 'a: 1', 'a: 1|m:|  b: 1|  c: 1'],
  ['one key added in two places', '---|a: 1|---', '---|k: 1|a: 1|---', '---|a: 1|k: 2|---'],
])('%s is a conflict', ([, ...rows]) => {
  const [base, mine, theirs] = rows.map(fromRow);
  for (const sides of [
    [mine, theirs],
    [theirs, mine],
  ]) {
    const { text, conflicted } = merge(base, ...sides);
    expect(conflicted).toBe(true);
    expect([settleAll(text, 'mine'), settleAll(text, 'theirs')]).toEqual(sides);
  }
});

test('choosing a side for one key keeps the other side’s change to the next', () => {
  const { text } = merge(...['d: a|v: 1', 'd: b|v: 2|k: 1', 'd: c|v: 1'].map(fromRow));
  expect(settleAll(text, 'theirs')).toBe(fromRow('d: c|v: 2|k: 1'));
});

test('a text too tangled to compare is one conflict, but a long rewrite still merges', async () => {
  const answers = (seed) => fc.sample(fc.constantFrom('yes', 'no'), { seed, numRuns: 8000 });
  const [base, mine, theirs] = (await Promise.all([1, 2, 3].map(answers))).map(textOf);
  const { text, ...outcome } = merge(base, mine, theirs);
  expect(outcome).toEqual({ conflicted: true, gaveUp: true });
  expect([settleAll(text, 'mine'), settleAll(text, 'theirs')]).toEqual([mine, theirs]);
  expect(merge(base, base, theirs)).toEqual({ text: theirs, conflicted: false });

  const long = (word) => textOf(Array.from({ length: 10_000 }, (_, index) => `${word} ${index}`));
  expect(merge(`${long('old')}end\n`, `${long('new')}end\n`, `${long('old')}End\n`)).toEqual({
    text: `${long('new')}End\n`,
    conflicted: false,
  });
});

const SEEDED = { seed: 1, numRuns: 2000 };

/** For each line of a base, what is done to it and by whom. */
const plans = (...who) =>
  fc.array(
    fc.record({
      action: fc.constantFrom('keep', 'edit', 'delete', 'insert'),
      by: fc.constantFrom(...who),
    }),
    { maxLength: 10 },
  );

/** The text once the actions of those named are done. */
function carryOut(plan, ...who) {
  const lines = plan.flatMap(({ action, by }, index) => {
    const line = `key${index}: old`;
    const edited = [`key${index}: new`];
    const done = { keep: [line], edit: edited, delete: [], insert: [`added${index}`, line] };
    return who.includes(by) ? done[action] : [line];
  });
  return textOf(lines);
}

const sidesOf = (plan) => [
  carryOut(plan),
  carryOut(plan, 'me', 'both'),
  carryOut(plan, 'them', 'both'),
];

test('edits and deletions of different lines, or the same ones, always merge', async () => {
  const property = fc.property(plans('me', 'them', 'both'), (all) => {
    const plan = all.filter(({ action }) => action !== 'insert');
    const text = carryOut(plan, 'me', 'them', 'both');
    expect(merge(...sidesOf(plan))).toEqual({ text, conflicted: false });
  });
  await fc.assert(property, SEEDED);
});

test('a clean merge has every change of both sides, once and in order', async () => {
  let clean = 0;
  const property = fc.property(plans('me', 'them', 'both'), (plan) => {
    const { text, conflicted } = merge(...sidesOf(plan));
    if (conflicted) return;
    clean++;
    expect(text).toBe(carryOut(plan, 'me', 'them', 'both'));
  });
  await fc.assert(property, SEEDED);
  expect(clean).toBeGreaterThan(0.9 * SEEDED.numRuns);
});

test('of any texts, a merge loses no new line, invents none, and shows each side in its conflicts', async () => {
  const lines = (...own) =>
    fc.array(fc.constantFrom('a', 'b', 'c 1', 'c 2', '', '  d', '# e', ...own), { maxLength: 8 });
  const property = fc.property(
    lines('old'),
    lines('x', 'y'),
    lines('y', 'z'),
    (base, mine, theirs) => {
      const { text } = merge(...[base, mine, theirs].map(textOf));
      const linesWith = (choice) => new Set(settleAll(text, choice).split('\n').slice(0, -1));
      const addedBy = (side) => new Set(side).difference(new Set(base));
      expect(addedBy(mine).difference(linesWith('mine'))).toEqual(new Set());
      expect(addedBy(theirs).difference(linesWith('theirs'))).toEqual(new Set());
      expect(linesWith('both').difference(new Set([...mine, ...theirs]))).toEqual(new Set());
    },
  );
  await fc.assert(property, SEEDED);
});

test('no choice in any conflict repeats a key of the frontmatter', async () => {
  const frontmatter = fc
    .uniqueArray(fc.tuple(fc.constantFrom(...'abcde'), fc.nat(2)), { selector: ([key]) => key })
    .map((entries) => textOf(['---', ...entries.map((entry) => entry.join(': ')), '---', 'Body']));
  const choices = fc.array(fc.constantFrom('mine', 'theirs', 'both'));
  const property = fc.property(frontmatter, frontmatter, frontmatter, choices, (a, b, c, next) => {
    let { text } = merge(a, b, c);
    while (text.includes('<<<<<<<')) {
      text =
        resolveFirstConflict(text, 'merge', next.pop() ?? 'both') ??
        resolveFirstConflict(text, 'merge', 'mine');
    }
    const keys = text.match(/^\w:/gm) ?? [];
    expect(keys).toEqual([...new Set(keys)]);
  });
  await fc.assert(property, SEEDED);
});
