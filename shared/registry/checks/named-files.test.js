import { expect, test } from 'vitest';
import { findingsIn } from '#tests/helpers/checks.js';

const FILES = { 'scripts/fill.py': '', 'forms.md': '', 'tools/pdf/lib/split.py': '' };
const check = (body, { name = 'notes', files = FILES } = {}) =>
  findingsIn({ 'SKILL.md': `---\nname: ${name}\n---\n${body}`, ...files }, 'link').map(
    ({ reason, line, values }) => `${reason} ${values.target}:${line}`,
  );

test.for([
  ['Run `python scripts/merge.py in.pdf`.', 'scripts/merge.py:4'],
  ['```sh\r\n./scripts/merge.sh --all\r\n```', 'scripts/merge.sh:5'],
  ['The options are in references/options.md.', 'references/options.md:4'],
  ['- **`assets/logo.png`**: the logo', 'assets/logo.png:4'],
  ['python "${CLAUDE_SKILL_DIR}/merge.py"', 'merge.py:4'],
  ['uv run {baseDir}/bin/merge.py', 'bin/merge.py:4'],
  ['node ~/.claude/skills/notes/merge.js', 'merge.js:4'],
  ['pwsh scripts\\merge.ps1', 'scripts/merge.ps1:4'],
  [
    'To create a report, run `scripts/merge.py`, then scripts/merge.py again.',
    'scripts/merge.py:4',
  ],
  ['Create the report with `scripts/merge.py`.', 'scripts/merge.py:4'],
  ['To tidy your project, or if it fails, run scripts/merge.py.', 'scripts/merge.py:4'],
  ['In your project run `python scripts/merge.py`.', 'scripts/merge.py:4'],
  ['This skill runs `scripts/merge.py`.', 'scripts/merge.py:4'],
  ["Use the skill's `scripts/merge.py`.", 'scripts/merge.py:4'],
  ['运行scripts/merge.py即可。', 'scripts/merge.py:4'],
  ['详见 `references/指南.md`。', 'references/指南.md:4'],
])('%j names %s, which is missing', ([body, missing]) => {
  expect(check(body)).toEqual([`named ${missing}`]);
});

test('a script is missing from a skill that has no scripts at all', () => {
  expect(check('Use `scripts/merge.py`.', { files: {} })).toEqual(['named scripts/merge.py:4']);
  expect(check('Use `scripts/training/run.py`.', { files: {} })).toEqual([]);
});

test.for([
  'Run `python scripts/fill.py`, or ${CLAUDE_SKILL_DIR}/scripts/fill.py.',
  'cd tools/pdf && python lib/split.py',
  'Read package.json and `src/index.ts`, then run `python manage.py`.',
  'Create `scripts/deploy.sh`. Then run `scripts/deploy.sh`.',
  'python scripts/fill.py > assets/out.json',
  'python scripts/fill.py --output assets/out.pdf',
  'Cache results to `<SKILL_DIR>/data/cache.json`.',
  'test -f ${CLAUDE_SKILL_DIR}/local.md',
  'Read .my-skills/notes/EXTEND.md.',
  'Run `scripts/build.sh` if it exists.',
  'Run your `scripts/build.sh`.',
  'Run scripts/<name>.py, scripts/*.py, scripts/{a,b}.py or scripts/your_script.py.',
  'Keep helpers apart, e.g. `scripts/rotate.py`.',
  'See https://a.example/scripts/merge.py and $HOME/scripts/merge.py.',
  "See `other-skill`'s\n`references/models.md`.",
  '```yaml\nrun: python scripts/ci.py\n```',
  'git clone https://a.example/b\ncd b\n./scripts/install.sh',
  'Read `references/status.md` in the master skill.',
  'Read skills/other/references/a.md. Then read references/a.md again.',
  'Edit ${CLAUDE_SKILL_DIR}/config.yaml.',
  '将结果保存到 `assets/out.json`。',
])('%j misses nothing', (body) => {
  expect(check(body)).toEqual([]);
});

test('a skill about skills may name the files of others', () => {
  expect(check('- `references/schema.md`', { name: 'skill-writer' })).toEqual([]);
});

test('a name in another case has its own message, in prose and in a link', () => {
  const files = { 'SKILL.md': 'Read FORMS.md.\n[a](Scripts/fill.py)', ...FILES };
  expect(findingsIn(files, 'link')).toMatchObject([
    { reason: 'case', line: 1, values: { target: 'FORMS.md', actual: 'forms.md' } },
    { reason: 'case', line: 2, values: { target: 'Scripts/fill.py', actual: 'scripts/fill.py' } },
  ]);
});

test('a dead link is not reported again as a name', () => {
  const body = 'See [references/a.md](references/a.md) and [`scripts/b.py`](scripts/b.py).';
  expect(check(body)).toEqual(['missing references/a.md:4', 'missing scripts/b.py:4']);
});
