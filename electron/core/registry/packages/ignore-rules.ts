import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import ignore from 'ignore';
import { LRUCache } from 'lru-cache';
import { git } from '#core/platform/git.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';

/** What one .gitignore says of a path under the folder that is being read. */
export type Rules = (path: string) => { ignored: boolean; unignored: boolean };

/** Reads the rules that hold in the folder `prefix` under `root`, nearest first. */
export function rulesIn(root: string, prefix: string, inherited: Rules[]): Rules[] {
  const own = patternsIn(join(root, prefix, '.gitignore'));
  return own ? [(path) => own.test(path.slice(prefix.length)), ...inherited] : inherited;
}

/**
 * Reads the rules of the folders above, as far as the top of a repository, nearest first, and then
 * git's other ignore files. The folder was asked for by name: rules that ignore it whole are read as if they stood in it, so that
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
    if (dirname(folder) === folder) {
      // Outside a repository only the user's own ignore file holds.
      [rules.length, within] = [0, ''];
      break;
    }
    [folder, within] = [dirname(folder), `${basename(folder)}/${within}`];
    take(patternsIn(join(folder, '.gitignore')), within);
  }
  for (const file of ignoreFiles.memo(folder)) take(patternsIn(file), within);
  return rules;
}

/**
 * The ignore files that git reads beside a repository's .gitignore files, by its top folder. A scan
 * asks for each of hundreds of skills, so git's answer is kept for a moment.
 */
const ignoreFiles = new LRUCache<string, string[]>({
  max: 100,
  ttl: 5000,
  memoMethod(top) {
    const isLinked = statSync(join(top, '.git'), { throwIfNoEntry: false })?.isFile();
    const ofWorktree = isLinked ? git(top, 'rev-parse', '--git-path', 'info/exclude') : undefined;
    const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
    const global = git(top, 'config', '--path', 'core.excludesFile') ?? usual;
    return [ofWorktree ?? '.git/info/exclude', global].map((file) => resolve(top, file));
  },
});

function patternsIn(file: string) {
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  return ignore({ allowRelativePaths: true }).add(new TextDecoder().decode(readFileSync(file)));
}

/** The nearest .gitignore that has a rule for the path decides. */
export function isIgnored(path: string, rules: Rules[]): boolean {
  const verdicts = rules.map((test) => test(path));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
