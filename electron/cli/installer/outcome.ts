import { color, plain, print } from '../client/output.ts';
import { placeOf, type Site } from './lock.ts';

/** What became of one folder. */
export interface Done {
  name: string;
  path: string;
  version: number | null;
  previousVersion: number | null;
  recalled: boolean;
  keptId: string | null;
}

export function printChanges(site: Site, changes: Done[]): void {
  for (const { name, path, version, previousVersion: previous, recalled, keptId } of changes) {
    const from = previous && previous !== version ? `v${previous} → ` : '';
    const gone = recalled ? 'quarantined' : 'removed';
    const [mark, what] = version ? [color.green('✓'), `${from}v${version}`] : ['-', gone];
    const kept = keptId ? `  (to get it back: skilldesk kept restore ${keptId})` : '';
    print(`${mark} ${color.bold(name)}  ${what}  ${color.dim(plain(placeOf(site, path)) + kept)}`);
  }
}
