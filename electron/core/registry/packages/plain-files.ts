import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDependencyFolder } from './dependencies.ts';
import { isIgnored, rulesAbove, rulesIn, type Rules } from './ignore-rules.ts';
import { readLink, type SourceFile } from './source-file.ts';

/**
 * Lists the files under a folder that git says nothing of, without dependency folders. Its
 * .gitignore files, and those above, still count. `only` limits them to one name in the folder.
 */
export function plainFiles(root: string, only?: string): SourceFile[] {
  return walk(root, '', rulesAbove(root), only);
}

function walk(root: string, prefix: string, inherited: Rules[], only?: string): SourceFile[] {
  const rules = rulesIn(root, prefix, inherited);
  const names = readdirSync(join(root, prefix)).filter((name) => name === (only ?? name));
  return names.flatMap((name): SourceFile | SourceFile[] => {
    const path = prefix + name;
    const stats = lstatSync(join(root, path));
    if (name === '.git' || isIgnored(stats.isDirectory() ? `${path}/` : path, rules)) return [];
    if (isDependencyFolder(join(root, path), stats)) return [];
    if (stats.isDirectory()) return walk(root, `${path}/`, rules);
    if (stats.isSymbolicLink()) return { path, size: 0, link: readLink(join(root, path)) };
    const executable = process.platform === 'win32' ? undefined : (stats.mode & 0o100) !== 0;
    return { path, size: stats.size, obstacle: stats.isFile() ? undefined : 'special', executable };
  });
}
