import { expect, test } from 'vitest';
import { playHistories } from '#tests/helpers/histories.js';

test('bulk approval loses and revives nothing in 300 random histories', async () => {
  const seen = await playHistories(Number(process.env.FUZZ_SEED ?? 1), 300);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
