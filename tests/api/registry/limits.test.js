import { expect, test } from 'vitest';
import { LIMITS, MB } from '#shared/platform/limits.ts';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { skillMd } from '#tests/helpers/skills.js';

const { newKey } = await shareRegistry();
const TEXT = skillMd('notes');
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const beside = (...entries) => rawZip([['n/SKILL.md', TEXT], ...entries]);
const described = (description) => rawZip([['SKILL.md', skillMd('notes', { description })]]);
const MANIFEST = '{"name": "kit"}';
const plugin = (manifest, ...entries) =>
  rawZip([['.claude-plugin/plugin.json', manifest], ...entries]);
const whole = () => ({ query: '?dryRun=1&plugins=1' });
/** Litter is never unpacked, so its declared size need not be there. */
const litter = (overrides) => ['.DS_Store', '', overrides];

/** For each limit: a push that measures exactly `size`, and the words that name the limit past it. */
const CASES = {
  zipBytes: [
    (size) => beside(litter({ data: Buffer.alloc(size - beside(litter()).length) })),
    'limit of 50 MB',
  ],
  zipEntries: [
    (size) => beside(...times(size - 1, (index) => [`.git/${index}`])),
    'limit of 20000',
  ],
  unpackedBytes: [(size) => beside(litter({ size: size - TEXT.length })), 'limit of 250 MB'],
  skillsPerZip: [
    (size) => rawZip(times(size, (index) => [`s${index}/SKILL.md`, skillMd(`s${index}`)])),
    'limit of 1000',
  ],
  skillFiles: [(size) => beside(...times(size - 1, (index) => [`n/${index}`])), 'limit of 500'],
  skillBytes: [(size) => beside(['n/data', Buffer.alloc(size - TEXT.length)]), 'limit of 20 MB'],
  pluginFiles: [
    (size) => plugin(MANIFEST, ...times(size - 1, (index) => [`bin/${index}`])),
    'limit of 3000',
    whole,
  ],
  pluginBytes: [
    (size) => plugin(MANIFEST, ['bin/data', Buffer.alloc(size - MANIFEST.length)]),
    'limit of 50 MB',
    whole,
  ],
  pluginJsonBytes: [(size) => plugin(MANIFEST.padEnd(size)), 'limit of 1 MB', whole],
  nameLength: [(size) => rawZip([['SKILL.md', skillMd('a'.repeat(size))]]), '64 at most'],
  descriptionLength: [(size) => described('😀'.repeat(size)), 'more than 1024'],
  frontmatterBytes: [
    (size) => described('x'.repeat(size - 'name: notes\ndescription: \n'.length)),
    'limit of 64 KB',
  ],
  yamlAliases: [
    (size) => described(`&a text\nmetadata: [${times(size, () => '*a')}]`),
    'limit of 20',
  ],
  yamlDepth: [
    (size) => described(`text\nmetadata: ${'['.repeat(size - 1)}${']'.repeat(size - 1)}`),
    'more than 100 levels',
  ],
  pathSegmentBytes: [
    (size) => beside([`n/${'界'.repeat(80)}${'a'.repeat(size - 240)}`]),
    '255 bytes a name',
  ],
  pathBytes: [
    (size) => beside([`n/${'a/'.repeat(500)}${'b'.repeat(size - 1000)}`]),
    '1024 bytes a path',
  ],
  fieldBytes: [() => beside(), 'limit of 16 KB', (size) => ({ message: 'x'.repeat(size) })],
  metaDepth: [
    () => beside(),
    'limit of 16 levels',
    (size) => ({ meta: JSON.parse(`${'{"a":'.repeat(size)}1${'}'.repeat(size)}`) }),
  ],
  findingsPerCode: [
    (size) => beside(...times(size, (index) => [`n/${index}.sh`])),
    'are not listed',
  ],
};
const ONLY_REPORTED = ['descriptionLength', 'findingsPerCode'];

test.for(Object.keys(LIMITS))('%s may be reached, and is named when passed', async (limit) => {
  const [zipOfSize, words, fieldsOfSize] = CASES[limit];
  const key = await newKey();
  const push = async (size) =>
    (await key.push(zipOfSize(size), { query: '?dryRun=1', ...fieldsOfSize?.(size) })).body;

  const within = await push(LIMITS[limit]);
  expect(within.status).toBe('pending');
  expect(JSON.stringify(within).includes(words)).toBe(false);

  const past = await push(LIMITS[limit] + 1);
  expect(past.status === 'pending').toBe(ONLY_REPORTED.includes(limit));
  const said = past.error ? [past.error] : past.items[0].checks;
  expect(said.map(({ message }) => message).join('\n')).toContain(words);
});

test('a skill that declares too many bytes is judged without being unpacked', async () => {
  const { body } = await (await newKey()).push(beside(['n/big', 'x', { size: 200 * MB }]));
  expect(body.items).toMatchObject([{ status: 'invalid', checks: [{ reason: 'too-large' }] }]);
});
