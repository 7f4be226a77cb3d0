import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ignore from 'ignore';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { readLink, type SourceFile } from './source-file.ts';

/** What one .gitignore says of a path under the folder that is pushed. */
type Rules = (path: string) => { ignored: boolean; unignored: boolean };

/**
 * The files under a folder that git says nothing of. Its .gitignore files, and those above, still
 * count. `only` limits them to one name in the folder.
 */
export function plainFiles(root: string, only?: string): SourceFile[] {
  return walk(root, '', rulesAbove(root), only);
}

function walk(root: string, prefix: string, inherited: Rules[], only?: string): SourceFile[] {
  const own = patternsIn(join(root, prefix));
  const rules = [(path: string) => own.test(path.slice(prefix.length)), ...inherited];

  const names = readdirSync(join(root, prefix)).filter((name) => name === (only ?? name));
  return names.flatMap((name): SourceFile | SourceFile[] => {
    const path = prefix + name;
    const stats = lstatSync(join(root, path));
    if (name === '.git' || isIgnored(stats.isDirectory() ? `${path}/` : path, rules)) return [];
    if (stats.isDirectory()) return walk(root, `${path}/`, rules);
    if (stats.isSymbolicLink()) return { path, size: 0, link: readLink(join(root, path)) };
    const executable = process.platform === 'win32' ? undefined : (stats.mode & 0o100) !== 0;
    return { path, size: stats.size, obstacle: stats.isFile() ? undefined : 'special', executable };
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
export function isIgnored(path: string, rules: Rules[]): boolean {
  const verdicts = rules.map((test) => test(path));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
