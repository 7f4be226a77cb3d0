import { expect, test } from 'vitest';
import { killRepeatedly } from '#tests/crash/rounds.js';

// 1,000 kills, over 50 data folders.
test.for(Array.from({ length: 50 }, (_, index) => index + 1))(
  '20 kills with the seed %i',
  async (seed) => {
    const { sweep, ...writes } = await killRepeatedly(seed, 20);
    const swept = sweep.filter((result) => result?.blobs > 0).length;
    console.log({
      ...Object.fromEntries(Object.entries(writes).map(([kind, facts]) => [kind, facts.length])),
      swept,
    });
    expect(swept).toBeGreaterThan(0);
  },
);
