import { expect, test } from 'vitest';
import { readLicence } from './read.ts';

function licenceOf(field, others = {}) {
  const texts = { 'SKILL.md': `---\nname: a\n${field && `license: ${field}\n`}---\n`, ...others };
  const files = Object.keys(texts).map((path) => ({ path, executable: false, shebang: false }));
  return readLicence(files, (path) => texts[path]);
}

const MIT = `Copyright A. All rights reserved.\r\n\r\nPermission is hereby granted, free of\r\ncharge, to deal
in the Software without restriction`;
const RESERVED = '© A. All rights reserved.';

test.each([
  ['MIT', 'allowed'],
  ['mit license', 'allowed'],
  ['Apache License, Version 2.0', 'allowed'],
  ['GPLv3', 'conditional'],
  ['CC BY-NC 4.0', 'conditional'],
  ['MIT OR GPL-3.0-only', 'allowed'],
  ['MIT AND GPL-3.0-only', 'conditional'],
  ['UNLICENSED', 'forbidden'],
  ['Unlicense', 'allowed'],
  ['Proprietary', 'forbidden'],
  ['版权所有，保留所有权利', 'forbidden'],
  ['Limited use', 'unknown'],
  ['MIT with Commons Clause', 'unknown'],
  ['Complete terms in LICENSE.txt', 'unknown'],
  ['LicenseRef-Ours', 'unknown'],
])('copying under "%s" is %s', async (name, copying) => {
  expect(await licenceOf(name)).toEqual({ name, copying, path: 'SKILL.md', line: 3 });
});

test.each([
  ['', { LICENSE: MIT }, { name: 'MIT', copying: 'allowed', path: 'LICENSE' }],
  ['See LICENSE.txt', { 'LICENSE.txt': MIT }, { name: 'MIT', path: 'LICENSE.txt' }],
  ['MIT', { 'licence.md': RESERVED }, { copying: 'forbidden', path: 'licence.md' }],
  ['Proprietary. See LICENSE', { LICENSE: RESERVED }, { name: 'Proprietary' }],
  ['Limited use', { LICENSE: MIT }, { copying: 'unknown' }],
  ['', { LICENSE: `${RESERVED} All are permitted to copy it if…` }, { copying: 'unknown' }],
  ['MIT', { COPYING: 'Ask us first.' }, { copying: 'unknown', path: 'COPYING' }],
  ['', { LICENSE: `"Commons Clause"\n${MIT}` }, { copying: 'conditional' }],
  ['', { 'a.py': '#!/bin/python\n# SPDX-License-Identifier: ISC' }, { name: 'ISC', line: 2 }],
  ['', { 'SKILL.md': '<!-- SPDX-License-Identifier: MIT -->' }, { name: 'MIT' }],
])('the strictest statement counts: %j with %j', async (field, files, licence) => {
  expect(await licenceOf(field, files)).toMatchObject(licence);
});

test.each([
  { 'fonts/LICENSE': MIT },
  { 'license.py': MIT },
  { 'a.js': '// SPDX-License-Identifier: MIT', 'b.js': '' },
  { 'SKILL.md': '```solidity\n// SPDX-License-Identifier: MIT\n```' },
])('the licence of a part is not that of the skill: %j', async (files) => {
  expect(await licenceOf('', files)).toEqual({ copying: 'unknown' });
});
