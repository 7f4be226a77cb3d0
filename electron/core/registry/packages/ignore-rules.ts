import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ignore from 'ignore';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';

/** What one .gitignore says of a path under the folder that is being read. */
export type Rules = (path: string) => { ignored: boolean; unignored: boolean };

/** Reads the rules that hold in the folder `prefix` under `root`, nearest first. */
export function rulesIn(root: string, prefix: string, inherited: Rules[]): Rules[] {
  const own = patternsIn(join(root, prefix));
  return own ? [(path) => own.test(path.slice(prefix.length)), ...inherited] : inherited;
}

/**
 * Reads the rules of the folders above, as far as the top of a repository, nearest first. The
 * folder was asked for by name: rules that ignore it whole are read as if they stood in it, so that
 * `.env` still holds.
 */
export function rulesAbove(root: string): Rules[] {
  const rules: Rules[] = [];
  let [folder, within] = [resolve(root), ''];
  function take(patterns: ReturnType<typeof patternsIn>, way: string) {
    if (!patterns) return;
    const prefix = [way, ''].find((tried) => !patterns.ignores(tried + SKILL_FILE));
    if (prefix !== undefined) rules.push((path) => patterns.test(prefix + path));
  }
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return [];
    [folder, within] = [dirname(folder), `${basename(folder)}/${within}`];
    take(patternsIn(folder), within);
  }
  take(patternsIn(folder, '.git/info/exclude'), within);
  return rules;
}

function patternsIn(folder: string, name = '.gitignore') {
  const file = join(folder, name);
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  return ignore({ allowRelativePaths: true }).add(new TextDecoder().decode(readFileSync(file)));
}

/** The nearest .gitignore that has a rule for the path decides. */
export function isIgnored(path: string, rules: Rules[]): boolean {
  const verdicts = rules.map((test) => test(path));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
