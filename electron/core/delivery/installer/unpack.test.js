import { expect, test } from 'vitest';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { unpack } from './unpack.ts';

const wanted = { name: 'notes', digest: 'a'.repeat(64) };

test.for([
  ['../outside', 'package_path_escapes'],
  ['/etc/outside', 'package_path_escapes'],
  ['.git/hooks/post-checkout', 'install_path_refused'],
  ['skill.MD', 'install_path_refused'],
  ['link', 'install_path_refused', { mode: 0o120777 }],
  ['unexpected.md', 'install_digest_mismatch'],
])('an archive with %s is refused', async ([path, code, overrides]) => {
  const zip = rawZip([
    ['SKILL.md', 'Text'],
    [path, 'Text', overrides],
  ]);
  await expect(unpack(zip, wanted)).rejects.toMatchObject({ code });
});
