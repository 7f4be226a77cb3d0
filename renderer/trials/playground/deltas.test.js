import { expect, test } from 'vitest';
import { addDelta, stepsOf } from './deltas.ts';

test.for([
  ['before its step was read', undefined, [0, 3], 'abcdef'],
  ['that was partly read', 'abcd', [0, 3], 'abcdef'],
  ['that was read past its end', 'abcdefg', [0, 3], 'abcdefg'],
  ['in a window that came late', 'abcd', [3], 'abcdef'],
  ['after a gap, which is left until it is read again', 'a', [3], 'a'],
])('text %s', ([id, read, offsets, shown]) => {
  for (const offset of offsets) {
    addDelta({
      replyId: id,
      step: 1,
      part: 'text',
      offset,
      text: 'abcdef'.slice(offset, offset + 3),
    });
  }
  const steps = read ? [{ number: 1, text: read, reasoning: '', calls: [] }] : [];
  expect(stepsOf({ id, status: 'generating', steps })).toMatchObject([{ text: shown }]);
});
