import { expect, test } from 'vitest';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { kindsOf, reviewerOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);

const skill = (folder, name = 'notes', fields) => [`${folder}SKILL.md`, skillMd(name, fields)];
const [NOTES, MAIN] = [skill(''), ['SKILL.md']];
const [WINDOWS, EXECUTABLE, LINK] = [{ mode: 0 }, { mode: 0o100755 }, { mode: 0o120777 }];
const BINARY = Buffer.from([0, 1, 0, 0, 255]);
const pending = (name, files = MAIN, findings = []) => ({
  name,
  status: 'pending',
  files,
  findings,
});
const invalid = (name, ...findings) => ({ name, status: 'invalid', findings });

async function push(entries) {
  const { body } = await (await newKey()).push(rawZip(entries));
  const items = await Promise.all(body.items.map(review.read));
  return items.map((item) => ({
    ...item,
    files: item.files.map(({ path, executable }) => path + (executable ? '*' : '')),
    findings: kindsOf(item.checks),
  }));
}

// A * after a path marks an executable file.
test.for([
  ['SKILL.md at the root', [NOTES], pending('notes')],
  [
    'a collection',
    [['README.md'], skill('a/', 'a'), skill('b/', 'b'), ['b/ref.md']],
    pending('a'),
    pending('b', [...MAIN, 'ref.md']),
  ],
  ['a plugin', [['.claude-plugin/plugin.json'], skill('skills/notes/')], pending('notes')],
  [
    'a wrapper folder',
    [['repo-main/'], skill('repo-main/'), ['repo-main/LICENSE']],
    pending('notes', ['LICENSE', ...MAIN]),
  ],
  [
    'deep and hidden folders',
    [skill('x/y/z/a/', 'a'), skill('.agents/b/', 'b')],
    pending('a'),
    pending('b'),
  ],
  ['paths that start with ./', [['./'], skill('./notes/')], pending('notes')],
  [
    'a nested example',
    [skill('n/demo/', 'demo'), skill('n/')],
    pending('notes', [...MAIN, 'demo/SKILL.md']),
  ],
  [
    'Finder',
    [skill('n/'), ['n/参考/说明.md'], ['__MACOSX/n/._SKILL.md', BINARY]],
    pending('notes', [...MAIN, '参考/说明.md'], ['skipped.litter']),
  ],
  ...['.DS_Store', '._SKILL.md', 'a/Thumbs.db', '.git/SKILL.md', '__pycache__/a.pyc'].map(
    (path) => [path, [NOTES, [path]], pending('notes', MAIN, ['skipped.litter'])],
  ),
  [
    'PowerShell',
    [
      ['n\\SKILL.md', `\uFEFF${skillMd('notes').replaceAll('\n', '\r\n')}`, WINDOWS],
      ['n\\bin\\run', '#!/bin/sh', WINDOWS],
    ],
    pending('notes', [...MAIN, 'bin/run*'], ['script.added', 'repaired.bom']),
  ],
  [
    'a legacy code page',
    [NOTES, [Buffer.from([0xb2, 0xce])], [Buffer.from([0xc3, 0xf7])]],
    invalid('notes', 'structure.path-not-utf8', 'structure.path-not-utf8'),
  ],
  [
    'UTF-16',
    [['notes/SKILL.md', Buffer.from(`\uFEFF${NOTES[1]}`, 'utf16le')]],
    invalid('notes', 'structure.not-utf8', 'binary.text'),
  ],
  ['skill.md', [['skill.md', NOTES[1]]], pending('notes', MAIN, ['repaired.file-name'])],
  [
    'an unquoted colon',
    [skill('', 'notes', { description: 'Use when: asked' })],
    { ...pending('notes', MAIN, ['repaired.colon']), description: 'Use when: asked' },
  ],
  [
    'numbers',
    [skill('', '3000', { version: '1.10' })],
    { ...pending('3000'), declaredVersion: '1.10' },
  ],
  [
    'folded text and extra keys',
    [
      skill('', 'notes', {
        description: '>\n  One,\n  two.\nowner: me\nmetadata:\n  version: 2.1.0',
      }),
    ],
    {
      ...pending('notes', MAIN, ['frontmatter.unknown-key']),
      description: 'One, two.',
      declaredVersion: '2.1.0',
    },
  ],
  [
    'a long description',
    [skill('', 'notes', { description: 'x'.repeat(1025) })],
    pending('notes', MAIN, ['frontmatter.long-description']),
  ],
  [
    'every kind of file',
    [NOTES, ['.env.example'], ['font.ttf', BINARY, { method: 0 }], ['run', 'x', EXECUTABLE]],
    pending(
      'notes',
      ['.env.example', ...MAIN, 'font.ttf', 'run*'],
      ['script.added', 'binary.file'],
    ),
  ],
  ['a link', [NOTES, ['link', '../outside', LINK]], pending('notes', MAIN, ['skipped.link'])],
  [
    'placeholders',
    [skill('', 'notes', { body: 'API_KEY=your-api-key-here https://api.example.com' })],
    pending('notes', MAIN, ['url.once']),
  ],
  [
    'one good skill among bad ones',
    [
      skill('good/', 'good'),
      skill('bare/', 'bare', { description: '' }),
      skill('r/', 'Release Notes'),
    ],
    pending('good'),
    invalid('bare', 'structure.field-missing'),
    invalid('Release Notes', 'structure.name-invalid'),
  ],
  [
    'identical copies',
    [skill('.claude/n/'), skill('.agents/n/')],
    pending('notes', MAIN, ['skipped.copy']),
  ],
  [
    'different namesakes',
    [skill('old/'), skill('new/', 'notes', { body: 'B' })],
    invalid('notes', 'structure.same-name'),
  ],
  [
    'namesakes that cannot be compared',
    [skill('old/'), ['old/a?'], skill('new/', 'notes', { body: 'B' }), ['new/nul']],
    invalid('notes', 'structure.path-character'),
    invalid('notes', 'structure.path-reserved'),
  ],
  [
    'colliding paths',
    [skill('n/'), ['n/skill.md'], skill('good/', 'good')],
    invalid('notes', 'structure.path-collision'),
    pending('good'),
  ],
  [
    'deeply nested YAML',
    [skill('notes/', 'notes', { description: '['.repeat(30_000) + ']'.repeat(30_000) })],
    invalid('notes', 'structure.frontmatter-too-deep'),
  ],
])('%s', async ([, entries, ...items]) => {
  expect(await push(entries)).toMatchObject(items);
});

test('a zip without modes keeps those of the current version', async () => {
  const entries = [skill('', 'modes'), ['tool', 'x', EXECUTABLE], ['lib.sh', '#!/bin/sh']];
  await review.create((await push(entries))[0]);
  const fromWindows = entries.map(([path, content]) => [path, content, WINDOWS]);
  expect(await push(fromWindows)).toMatchObject([{ status: 'unchanged' }]);
});

test('what lies outside every skill is reported on the submission', async () => {
  const { body } = await (await newKey()).push(rawZip([skill('n/'), ['README.md'], ['.git/HEAD']]));
  expect(kindsOf(body.checks)).toEqual(['skipped.litter', 'skipped.outside']);
});
