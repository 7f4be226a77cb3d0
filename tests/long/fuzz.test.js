import * as fc from 'fast-check';
import { test } from 'vitest';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import { PROPERTIES } from '#tests/fuzz/readers.js';

const [seed, minutes] = [Number(process.env.FUZZ_SEED ?? 2), Number(process.env.FUZZ_MINUTES ?? 3)];
const BATCH = 2000;

test.for(Object.keys(PROPERTIES))('the %s reader, for some minutes', async (name) => {
  let batches = 0;
  for (const end = Date.now() + minutes * MINUTE_MS; Date.now() < end; batches++) {
    await fc.assert(PROPERTIES[name], { seed: seed * 100_000 + batches, numRuns: BATCH });
  }
  console.log(`${name}: ${batches * BATCH} inputs`);
});
