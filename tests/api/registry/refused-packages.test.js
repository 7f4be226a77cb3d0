import { expect, test } from 'vitest';
import { MB } from '#shared/platform/limits.ts';
import { countOf } from '#tests/helpers/database.js';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { newKey, folder } = await shareRegistry();
const key = await newKey();
const beside = (...entry) => rawZip([['n/SKILL.md', skillMd('notes')], entry]);
const whole = beside('n/a.md', 'text');

test.for([
  ['no skill', rawZip([['README.md', 'Hello']]), 'package_no_skill', 'SKILL.md'],
  ['no entries', rawZip([]), 'package_no_skill', 'SKILL.md'],
  ['no bytes', Buffer.alloc(0), 'package_unreadable', 'zip'],
  ['not a zip', Buffer.from(skillMd('notes')), 'package_unreadable', 'not a zip'],
  ['cut short', whole.subarray(0, -30), 'package_unreadable', 'cut short'],
  ...['../x.md', 'n/../../x.md', '..\\x.md', '/tmp/x.md', 'C:\\x.md', '\\\\host\\x.md'].map(
    (path) => [path, beside(path), 'package_path_escapes', 'x.md'],
  ),
  ...['n/SKILL.md', 'n\\SKILL.md', './n//SKILL.md'].map((path) => [
    `${path} again`,
    beside(path),
    'package_path_duplicate',
    'n/SKILL.md',
  ]),
  [
    'a bomb that claims to be small',
    beside('n/a', Buffer.alloc(30 * MB), { size: 10 }),
    'package_size_mismatch',
    'n/a',
  ],
  ['a size that is too large', beside('n/a', 'text', { size: 99 }), 'package_size_mismatch', 'n/a'],
  [
    'a stored entry with a wrong size',
    beside('n/a', 'text', { size: 2, method: 0 }),
    'package_size_mismatch',
    'n/a',
  ],
  ['a bad CRC', beside('n/a', 'text', { crc: 1 }), 'package_crc_mismatch', 'n/a'],
  [
    'a bad CRC outside the skill',
    beside('stray', 'text', { crc: 1 }),
    'package_crc_mismatch',
    'stray',
  ],
  [
    'damaged data',
    beside('n/a', 'text', { data: Buffer.from([255, 255]) }),
    'package_entry_corrupt',
    'n/a',
  ],
  ['a password', beside('n/a', 'text', { flags: 1 }), 'package_encrypted', 'n/a'],
  ['AES', beside('n/a', 'text', { flags: 1, method: 99 }), 'package_encrypted', 'n/a'],
  ['strong encryption', beside('n/a', 'text', { flags: 0x41 }), 'package_encrypted', 'password'],
  ['bzip2', beside('n/a', 'text', { method: 12 }), 'package_compression_unsupported', 'Deflate'],
])('%s is refused with its cause, and stores nothing', async ([, zip, code, cause]) => {
  const answer = await key.push(zip);
  expect(outcomeOf(answer)).toEqual([400, code]);
  expect(answer.body.error.message).toContain(cause);
  expect([countOf(folder, 'skill_submissions'), countOf(folder, 'blobs')]).toEqual([0, 0]);
});
