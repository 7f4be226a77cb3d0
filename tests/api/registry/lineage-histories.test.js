import { expect, test } from 'vitest';
import { playHistories } from '#tests/helpers/histories.js';

test(
  'whatever bulk approval takes loses nobody else’s line, and brings back no withdrawn one',
  { tags: 'long', timeout: 180_000 },
  async () => {
    expect(Math.min(...Object.values(await playHistories(7, 15)))).toBeGreaterThan(3);
  },
);
