import { expect, test } from 'vitest';
import { startRegistry } from '#tests/helpers/registry.js';
import { ITEMS, uniqueName } from '#tests/helpers/review.js';
import { skillFolder, zipOf } from '#tests/helpers/skills.js';

const MOST_PUSHES = 50;

test(
  'the inbox answers while pushes arrive faster than they are assessed',
  { tags: 'long' },
  async () => {
    const { admin, newKey } = await startRegistry();
    const key = await newKey({ maxPendingItems: 10_000 });
    const zipOfNew = (count) =>
      zipOf(Object.assign({}, ...Array.from({ length: count }, () => skillFolder(uniqueName()))));
    const zips = await Promise.all(Array.from({ length: MOST_PUSHES }, () => zipOfNew(60)));
    await key.push(await zipOfNew(120));

    let isAnswered = false;
    async function keepPushing() {
      while (!isAnswered && zips.length > 0) await key.push(zips.pop());
    }
    const pushing = [keepPushing(), keepPushing()];
    const { data } = (await admin.get(`${ITEMS}?status=pending&sort_order=asc&limit=120`)).body;
    isAnswered = true;
    expect(zips).not.toEqual([]);
    expect(data.filter(({ risk }) => risk === null)).toEqual([]);
    await Promise.all(pushing);
  },
);
