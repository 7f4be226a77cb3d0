import { expect, test } from 'vitest';
import { mergeText, settleFirst } from './merge-text.ts';

test('a side is taken whole, even if it holds a heading’s underline or git’s markers', () => {
  const [edited, pushed] = ['Summary\n=======\nmine\n', '<<<<<<< HEAD\n=======\n>>>>>>> main\n'];
  const { text } = mergeText('x\n', edited, pushed, 'merge');
  expect(['edited', 'pushed', 'both'].map((take) => settleFirst(text, take))).toEqual([
    edited,
    pushed,
    edited + pushed,
  ]);
});

test.for([
  ['a\nb', 'a\nb\nmine', 'A\nb', 'A\nb\nmine'],
  ['a\r\nb', 'a\r\nb\r\n', 'A\r\nb', 'A\r\nb\r\n'],
  ['a\nb\n', 'a\nb\nmine\n', 'A\nb', 'A\nb\nmine'],
  ['a', 'a', '', ''],
])('with no last line break, %j edited to %j and %j gives %j', ([base, mine, theirs, text]) => {
  expect(mergeText(base, mine, theirs, 'merge')).toEqual({ text, conflicted: false });
});
