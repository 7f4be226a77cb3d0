import { symlinkSync } from 'node:fs';
import { dirname, relative } from 'node:path';

/** Makes the link from `path` to `target`, or stages it `at` another place. */
export function makeLink(path: string, target: string, at = path): void {
  // Windows lets anyone make a junction, which cannot be relative.
  const way = relative(dirname(path), target);
  symlinkSync(process.platform === 'win32' ? target : way, at, 'junction');
}
