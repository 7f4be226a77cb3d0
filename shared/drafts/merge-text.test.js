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
