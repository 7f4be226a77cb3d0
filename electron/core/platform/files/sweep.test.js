import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { storeManifests } from '#core/registry/files/store.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { openMigrated } from '../database/migrate.ts';
import { describeFile } from './content.ts';
import { sweep } from './sweep.ts';

const filesOf = (...texts) => texts.map((text) => describeFile(text, Buffer.from(text), false));

function openDatabase() {
  const db = openMigrated(join(temporaryFolder(), 'test.db'), join(projectFolder, 'migrations'));
  onTestFinished(() => void db.$client.close());
  return db;
}

test('unused files go, but only after the grace period', async () => {
  const db = openDatabase();
  await storeManifests(db, [filesOf(...Array.from({ length: 120 }, (_, index) => `f${index}`))], 0);
  expect(await sweep(db, { now: HOUR_MS })).toEqual({ manifests: 0, blobs: 0 });
  expect(await sweep(db, { now: HOUR_MS + 1 })).toEqual({ manifests: 1, blobs: 120 });
  expect(db.$client.prepare('select * from blob_contents').all()).toEqual([]);
});

test('storing again renews the grace period', async () => {
  const db = openDatabase();
  await storeManifests(db, [filesOf('a'), filesOf('a', 'b')], 0);
  await storeManifests(db, [filesOf('a')], HOUR_MS);
  expect(await sweep(db, { now: 2 * HOUR_MS })).toEqual({ manifests: 1, blobs: 1 });
});
