import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { connect } from './connection.ts';

test('a connection that writes waits for the drive itself, as macOS needs', () => {
  const sqlite = connect(join(temporaryFolder(), 'one.db')).$client;
  const values = ['synchronous', 'fullfsync', 'checkpoint_fullfsync'].map((name) =>
    sqlite.pragma(name, { simple: true }),
  );
  sqlite.close();
  expect(values).toEqual([2, 1, 1]);
});
