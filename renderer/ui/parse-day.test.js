import { expect, test } from 'vitest';
import { parseDay } from './parse-day.ts';

test.for([
  ['2026-01-31', '2026-01-31'],
  ['2026/1/5', '2026-01-05'],
  ['２０２６年1月5日', '2026-01-05'],
  ['2026-02-30', ''],
  ['1/5/2026', ''],
  ['2026-01', ''],
  ['', ''],
])('the day in "%s" is "%s"', ([typed, day]) => {
  expect(parseDay(typed)).toBe(day);
});
