// Mutates valid input for the two readers that meet hostile bytes first, and says what must hold.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { inspectPackage } from '#core/registry/packages/package.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { checkPaths } from '#shared/registry/files/portable-paths.ts';
import { bodyOf } from '#shared/registry/skill-md/frontmatter.ts';
import { isValidName } from '#shared/registry/skill-md/name.ts';
import { parseSkillMd } from '#shared/registry/skill-md/parse.ts';
import { renameSkillMd } from '#shared/registry/skill-md/rename.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';
import { rawZip } from '#tests/helpers/raw-zip.js';

const TEXTS = [
  '---\nname: notes\ndescription: Takes notes.\n---\n# Notes\n',
  '\ufeff---\r\nname: "notes"\r\ndescription: >-\r\n  One\r\n  two\r\nmetadata:\r\n  version: 1.0\r\n---\r\nBody',
  "---\n{ name: &n notes, description: *n, allowed-tools: [Bash, 'Read'] }\n---\n",
  '---\n# A comment\n? name\n: !!str notes\ndescription: |\n  写周报\nhooks: { a: [1, { b: c }] }\n---\n',
];
const PIECES = [
  ...'\n\r\t \0:#-?&*!|>%@`"\'\\[]{},~\ufeff\u0085\u2028\u202e\ud800',
  ...[
    '---\n',
    '...\n',
    ': ',
    '- ',
    '&a ',
    '*a',
    '*n',
    '<<: ',
    '!!binary ',
    '!!set ',
    '!!omap ',
    '!!timestamp ',
    '!x ',
    '%YAML 1.1\n',
  ],
  ...[
    'name',
    'description',
    'version',
    'metadata',
    '__proto__',
    'null',
    '.inf',
    '0x1F',
    '\\U0011FFFF',
    '😀',
    '['.repeat(120),
    '- '.repeat(3000),
  ],
];
const SEGMENTS = [
  'a',
  'A',
  'b.md',
  'SKILL.md',
  'skill.md',
  '',
  '.',
  '..',
  '.git',
  '__MACOSX',
  'con',
  'C:',
  'x ',
  'é',
  'e\u0301',
  '\\',
  '\0',
  '.claude-plugin',
];

const edit = (piece) => fc.tuple(fc.nat(1000), fc.nat(6), piece);

const text = fc
  .tuple(
    fc.constantFrom(...TEXTS),
    fc.array(edit(fc.constantFrom('', ...PIECES)), { maxLength: 6 }),
  )
  .map(([start, edits]) =>
    edits.reduce((made, [place, cut, piece]) => {
      const at = place % (made.length + 1);
      return made.slice(0, at) + piece + made.slice(at + cut);
    }, start),
  );

const entry = fc.tuple(
  fc
    .array(fc.constantFrom(...SEGMENTS), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join('/')),
  fc.oneof(text, fc.uint8Array()),
  fc.record(
    {
      method: fc.constantFrom(0, 8, 12),
      flags: fc.constantFrom(0, 1, 8, 0x800),
      mode: fc.constantFrom(0, 0o100755, 0o120777, 0o040755, 0o010644),
    },
    { requiredKeys: [] },
  ),
);

const patch = fc.tuple(
  fc.nat(),
  fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom([0, 0, 0, 0], [255, 255], [255, 255, 255, 255]),
  ),
);

const zip = fc
  .tuple(
    fc.constantFrom('', 'a/'),
    text,
    fc.array(entry, { maxLength: 4 }),
    fc.array(patch, { maxLength: 3 }),
  )
  .map(([folder, skillMd, entries, patches]) => {
    const bytes = rawZip([[`${folder}SKILL.md`, skillMd], ...entries]);
    for (const [place, values] of patches) Buffer.from(values).copy(bytes, place % bytes.length);
    return bytes;
  });

const hasNoError = ({ findings }) => findings.every(({ level }) => level !== 'error');

export const PROPERTIES = {
  frontmatter: fc.property(text, (given) => {
    const parsed = parseSkillMd(given);
    expect(parseSkillMd(repairSkillMd(given).text).findings).toBeInstanceOf(Array);
    if (!hasNoError(parsed)) return;
    expect([isValidName(parsed.name), parsed.description.length > 0]).toEqual([true, true]);
    const renamed = orRefusal(() => renameSkillMd(given, 'other'));
    if (renamed === undefined) return;
    expect(parseSkillMd(renamed)).toMatchObject({ name: 'other', description: parsed.description });
    expect(bodyOf(renamed)).toBe(bodyOf(given));
  }),

  package: fc.asyncProperty(zip, async (bytes) => {
    const { skills = [] } = await inspectPackage(bytes, () => []).catch((error) => {
      expect(error).toBeInstanceOf(AppError);
      expect(error.code).toMatch(/^package_/);
      return {};
    });
    for (const { name, files } of skills.filter(hasNoError)) {
      const paths = files.map(({ path }) => path);
      expect([isValidName(name), paths.includes('SKILL.md'), checkPaths(paths)]).toEqual([
        true,
        true,
        [],
      ]);
      expect(
        paths.flatMap((path) => path.split('/')).filter((part) => /^(?:\.{0,2}|\.git)$/.test(part)),
      ).toEqual([]);
    }
  }),
};

function orRefusal(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof AppError) return undefined;
    throw error;
  }
}
