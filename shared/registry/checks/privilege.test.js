import { expect, test } from 'vitest';
import { findingsIn } from '#tests/helpers/checks.js';

const privilegesOf = (frontmatter, body = '') =>
  findingsIn({ 'SKILL.md': `---\nname: a\n${frontmatter}\n---\n${body}` }, 'privilege').map(
    ({ level, line, values }) => `${line} ${level} ${values.tool ?? values.text}`,
  );

test.for([
  ['allowed-tools: Read, Bash', ['3 info Read', '3 warning Bash']],
  ['allowed-tools: Bash(git add:*) Grep', ['3 warning Bash(git add:*)', '3 info Grep']],
  ['allowed-tools:\n  - Read\n  - mcp__mail__send', ['4 info Read', '5 warning mcp__mail__send']],
  ['x: &all [Bash]\nallowed-tools: *all', ['3 warning Bash']],
  ['hooks:\n  Stop:\n    - command: ./a.sh', ['4 warning Stop: - command: ./a.sh']],
  ['allowed-tools:\nhooks:', []],
  ['argument-hint: [a] [b]\nallowed-tools: Bash', ['4 warning Bash']],
  ['disallowed-tools: Bash\nmetadata:\n  hooks: none', []],
])('%j', ([frontmatter, found]) => {
  expect(privilegesOf(frontmatter)).toEqual(found);
});

test.for([
  ['Status: !`git status`', ['5 warning git status']],
  ['```!\nls\npwd\n```', ['5 warning ls pwd']],
  ['```! ls -l```', ['5 warning ls -l']],
  ['```!bash\nls\n```', ['5 warning bash ls']],
  ['Now: !`ls \\\n-l`', ['5 warning ls \\ -l']],
  ['(!`a\n!`ls`', ['6 warning ls']],
  ['Done!`x` and `!` or `!=`\n```sh\nls\n```', []],
])('the body %j', ([body, found]) => {
  expect(privilegesOf('description: b', body)).toEqual(found);
});

test('only SKILL.md grants anything', () => {
  expect(findingsIn('---\nallowed-tools: Bash\n---\n!`ls`', 'privilege')).toEqual([]);
});
