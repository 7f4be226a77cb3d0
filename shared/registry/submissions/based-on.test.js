import { expect, test } from 'vitest';
import { readBasedOn, writeBasedOn } from './based-on.ts';

test('every stated base is kept, and of two the older counts', () => {
  const skills = Array.from({ length: 300 }, (_, index) => ({ name: `s${index}`, version: 3 }));
  const basedOn = writeBasedOn([...skills, { name: 's1', version: 2 }]);
  const read = (name) => readBasedOn({ basedOn }, name);
  expect(['s299', 's1', 's'].map(read)).toEqual([3, 2, undefined]);
});
