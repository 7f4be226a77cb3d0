import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import type { SourceFile } from './source-file.ts';

interface Rules {
  /** The folder of the .gitignore, with a final slash. */
  prefix: string;
  patterns: Ignore;
}

/** The files under a folder that git knows nothing of. Its .gitignore files still count. */
export function plainFiles(root: string, prefix = '', inherited: Rules[] = []): SourceFile[] {
  const file = join(root, prefix, '.gitignore');
  const own = existsSync(file)
    ? [{ prefix, patterns: ignore().add(readFileSync(file, 'utf8')) }]
    : [];
  const rules = [...own, ...inherited];

  return readdirSync(join(root, prefix)).flatMap((name) => {
    const path = prefix + name;
    const stats = lstatSync(join(root, path));
    if (name === '.git' || isIgnored(stats.isDirectory() ? `${path}/` : path, rules)) return [];
    if (stats.isDirectory()) return plainFiles(root, `${path}/`, rules);
    const executable = process.platform === 'win32' ? undefined : (stats.mode & 0o100) !== 0;
    return { path, size: stats.size, isLink: !stats.isFile(), executable, toLf: false };
  });
}

/** The nearest file that has anything to say decides. */
function isIgnored(path: string, rules: Rules[]): boolean {
  const verdicts = rules.map(({ prefix, patterns }) => patterns.test(path.slice(prefix.length)));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
