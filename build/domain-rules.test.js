import { join } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { domainRules } from './domain-rules.js';

const root = join(import.meta.dirname, '..');
const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { domains: domainRules },
  rules: { 'domains/import-order': 'error', 'domains/own-tables': 'error' },
};
const complaintsAbout = (file, code) =>
  new Linter({ cwd: root }).verify(code, config, join(root, file)).map(({ message }) => message);

test.for([
  "import { a } from '#core/delivery/a.ts';",
  "import type { A } from '#shared/delivery/a.ts';",
  "import { a } from '../../delivery/a.ts';",
  "export { a } from '#core/delivery/a.ts';",
  "export * from '#core/delivery/a.ts';",
  "await import('#core/delivery/a.ts');",
  "type A = import('#core/delivery/a.ts').A;",
  "declare module '#core/delivery/a.ts' {}",
])('registry may not reach delivery by %s', (code) => {
  expect(complaintsAbout('electron/core/registry/skills/a.ts', code)).toEqual([
    expect.stringContaining('registry may not import from delivery'),
  ]);
  expect(complaintsAbout('electron/core/personal/prompts/a.ts', code)).toEqual([]);
});

test('a file outside every domain is refused', () => {
  expect(complaintsAbout('shared/helpers/a.ts', '')).toEqual([
    expect.stringContaining('Put this file in a domain'),
  ]);
});

test.for(['insert', 'update', 'delete'])('only the owner of a table may %s it', (verb) => {
  const code = `import { skills as rows } from '#core/registry/skills/tables.ts'; tx.${verb}(rows);`;
  expect(complaintsAbout('electron/core/delivery/a.ts', code)).toEqual([
    expect.stringContaining('Only registry may write rows'),
  ]);
  expect(complaintsAbout('electron/core/registry/drafts/a.ts', code)).toEqual([]);
});
