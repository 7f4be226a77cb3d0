import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ignore from 'ignore';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import type { SourceFile } from './source-file.ts';

/** What one .gitignore says of a path under the folder that is pushed. */
type Rules = (path: string) => { ignored: boolean; unignored: boolean };

/** The files under a folder that git says nothing of. Its .gitignore files, and those above, still count. */
export function plainFiles(root: string, prefix = '', inherited = rulesAbove(root)): SourceFile[] {
  const own = patternsIn(join(root, prefix));
  const rules = [(path: string) => own.test(path.slice(prefix.length)), ...inherited];

  return readdirSync(join(root, prefix)).flatMap((name) => {
    const path = prefix + name;
    const stats = lstatSync(join(root, path));
    if (name === '.git' || isIgnored(stats.isDirectory() ? `${path}/` : path, rules)) return [];
    if (stats.isDirectory()) return plainFiles(root, `${path}/`, rules);
    const executable = process.platform === 'win32' ? undefined : (stats.mode & 0o100) !== 0;
    return { path, size: stats.size, obstacle: stats.isFile() ? undefined : 'link', executable };
  });
}

/**
 * From the folders above, as far as the top of a repository, nearest first. The pushed folder was asked
 * for by name: rules that ignore it whole are read as if they stood in it, so that `.env` still holds.
 */
function rulesAbove(root: string): Rules[] {
  const rules: Rules[] = [];
  let [folder, within] = [resolve(root), ''];
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return [];
    [folder, within] = [dirname(folder), `${basename(folder)}/${within}`];
    const patterns = patternsIn(folder);
    const prefix = [within, ''].find((tried) => !patterns.ignores(tried + SKILL_FILE));
    if (prefix !== undefined) rules.push((path) => patterns.test(prefix + path));
  }
  return rules;
}

function patternsIn(folder: string) {
  const file = join(folder, '.gitignore');
  return ignore({ allowRelativePaths: true }).add(
    existsSync(file) ? readFileSync(file, 'utf8') : '',
  );
}

/** The nearest file that has anything to say decides. */
function isIgnored(path: string, rules: Rules[]): boolean {
  const verdicts = rules.map((test) => test(path));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
