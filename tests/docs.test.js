// The manual names files, code and its own pages. These tests fail when one of them is moved or renamed.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '#tests/helpers/folders.js';

const PAGES = globSync(['*.md', 'docs/**/*.md'], { cwd: projectFolder });
const FOR_DEVELOPERS = ['docs/architecture.md', 'docs/internals.md'];
/** The feature that docs/architecture.md adds, which is not in the product. */
const EXAMPLE = /saved-?repl/i;

const read = (path) => readFileSync(join(projectFolder, path), 'utf8');
const exists = (path) => existsSync(join(projectFolder, path));
const proseOf = (page) => read(page).replace(/^ *```[^]*?^ *```$/gm, '');
const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

/** As GitHub names them. */
function anchorsOf(page) {
  return matchesIn(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test.for(PAGES)('every link in %s leads somewhere', (page) => {
  const links = matchesIn(proseOf(page).replace(/`.*?`/g, ''), /\]\((?!\w+:)(.+?)\)/g);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !exists(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.for(PAGES)('every source file that %s names exists', (page) => {
  const paths = matchesIn(
    read(page),
    /(?:`|\/\/ )((?:build|electron|migrations|renderer|shared|tests)\/[\w./-]*)(?:`|$)/gm,
  );
  expect(paths.filter((path) => !exists(path) && !EXAMPLE.test(path))).toEqual([]);
});

test('every function and type that the pages for developers name is in the code', () => {
  const sources = globSync('{build,electron,renderer,shared,tests/helpers}/**/*.{js,ts,vue}', {
    cwd: projectFolder,
  });
  const code = [...sources, 'package.json'].map((path) => `${path} ${read(path)}`).join('\n');
  const words = new Set(code.match(/\w+/g));
  const names = FOR_DEVELOPERS.flatMap((page) =>
    matchesIn(proseOf(page), /`([a-z]+[A-Z]\w*|[A-Z][a-z]\w*)[`(.]/g),
  );
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});

test('the example feature imports only what exists', () => {
  const { imports } = JSON.parse(read('package.json'));
  const found = [...read('docs/architecture.md').matchAll(/^import (.+) from '(#\w+\/)(.+)';$/gm)];
  expect(found.length).toBeGreaterThan(20);
  for (const [, imported, alias, rest] of found.filter(([line]) => !EXAMPLE.test(line))) {
    const source = read(imports[`${alias}*`].replace('*', rest));
    for (const name of matchesIn(imported, /(\w+)(?=,| })/g)) {
      expect(source, rest).toMatch(new RegExp(`^export [\\w ]+ ${name}\\b`, 'm'));
    }
  }
});
