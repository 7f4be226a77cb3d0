import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { writeTree } from '#tests/helpers/disk.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { classifyFolder } from './list-folder.ts';

afterEach(() => vi.unstubAllEnvs());

const SKILL = {
  'SKILL.md': '',
  'a.bak': '',
  'b.log': '',
  'keep.bak': '',
  '.gitignore': '!keep.bak',
};
const git = (cwd, line) => execFileSync('git', line.split(' '), { cwd, stdio: 'ignore' });

function homeWith(files) {
  const home = temporaryFolder();
  vi.stubEnv('HOME', home);
  writeTree(home, files);
  return home;
}

function localIn(folder) {
  writeTree(folder, SKILL);
  return classifyFolder(folder).local.map(({ path }) => path);
}

test('what the usual global ignore file names is local, also outside a repository', () => {
  const home = homeWith({ '.config/git/ignore': '*.bak\r\n.claude/\r\n' });
  expect(localIn(join(home, '.claude/skills/notes'))).toEqual(['a.bak']);
});

test('core.excludesFile takes its place, and a worktree has its repository’s exclude file', () => {
  const home = homeWith({
    '.gitconfig':
      '[core]\nexcludesFile = ~/ignored\n[user]\nname = Test\nemail = test@example.com\n',
    ignored: '*.bak\n',
    '.config/git/ignore': '.gitignore\n',
  });
  git(home, 'init app');
  writeTree(home, { 'app/.git/info/exclude': '*.log\n' });
  git(join(home, 'app'), 'commit --allow-empty -m First');
  git(join(home, 'app'), 'worktree add ../branch');
  for (const project of ['app', 'branch']) {
    expect(localIn(join(home, project, '.claude/skills/notes'))).toEqual(['a.bak', 'b.log']);
  }
});
