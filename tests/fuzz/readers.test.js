import * as fc from 'fast-check';
import { test } from 'vitest';
import { PROPERTIES } from './readers.js';

test.for(Object.keys(PROPERTIES))(
  'the %s reader accepts mutated input whole, or names a fault',
  async (name) => {
    await fc.assert(PROPERTIES[name], { seed: 1, numRuns: 300 });
  },
);
