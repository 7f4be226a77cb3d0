import { spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, writeTree } from '#tests/helpers/disk.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { replaceFile } from './replace-file.ts';

const onUnix = test.skipIf(process.platform === 'win32');

onUnix('a file is replaced through a link, and keeps its mode unless one is given', () => {
  const folder = temporaryFolder();
  writeTree(folder, { real: 'old', link: { link: 'real' } });
  const modeOf = () => statSync(join(folder, 'real')).mode & 0o777;
  chmodSync(join(folder, 'real'), 0o640);

  replaceFile(join(folder, 'link'), 'new');
  expect([readTree(folder), modeOf()]).toEqual([{ real: 'new', link: { link: 'real' } }, 0o640]);
  replaceFile(join(folder, 'link'), 'secret', { mode: 0o600 });
  expect(modeOf()).toBe(0o600);
});

onUnix('a write for which there is no room fails, and leaves the old file', () => {
  const folder = temporaryFolder();
  writeTree(folder, { file: 'old' });
  const script = `import { replaceFile } from '${import.meta.resolve('./replace-file.ts')}';
    replaceFile('file', 'x'.repeat(100_000));`;
  const limited = ['-c', 'ulimit -f 8; exec "$0" --input-type=module', process.execPath];
  const env = { ...process.env, NODE_DISABLE_COMPILE_CACHE: '1' };
  const { stderr } = spawnSync('sh', limited, { cwd: folder, env, input: script });
  expect(String(stderr)).toContain('EFBIG');
  expect(readTree(folder)).toEqual({ file: 'old' });
});
