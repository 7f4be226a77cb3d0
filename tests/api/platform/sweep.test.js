import { expect, test } from 'vitest';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { runSql } from '#tests/helpers/database.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { pushSkill, reviewerOf } from '#tests/helpers/review.js';

test('the hourly sweep takes the files of deleted items, and spares those still in use', async () => {
  const { admin, newKey, folder, services, advanceClock } = await startRegistry();
  const [review, key] = [reviewerOf(admin), await newKey()];
  const push = (name) => pushSkill(key, name, { files: { own: name, common: 'common' } });
  const [approved, rejected] = [
    await push('approved'),
    await push('rejected'),
    await push('pending'),
  ];
  await review.create(approved);
  await review.reject(rejected);
  await review.remove(approved);
  await review.remove(rejected);

  advanceClock(2 * HOUR_MS);
  await services.runner.runDue();

  const texts = runSql(folder, 'select bytes from blob_contents').map(({ bytes }) => String(bytes));
  expect(texts.filter((text) => !text.startsWith('---')).sort()).toEqual([
    'approved',
    'common',
    'pending',
  ]);
});
