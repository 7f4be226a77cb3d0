import type { Change, Install } from '#core/installs/swap.ts';
import type { Kept } from '#shared/installs/kept.ts';
import { EXIT } from '../client/failure.ts';
import { color, plain, print, printJson, say } from '../client/output.ts';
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

/** What a command did, and what it could not do and went on without. */
export interface Outcome {
  changes: Done[];
  failures: { code: string; message: string }[];
}

export function doneOf(change: Change & { name: string; next?: Install }, kept: Kept[]): Done {
  const { name, next, isRecall = false, standing } = change;
  return {
    name,
    path: standing.path,
    version: next?.version ?? null,
    previousVersion: standing.receipt?.version ?? null,
    recalled: isRecall,
    keptId: kept.find((copy) => copy.path === standing.path)?.id ?? null,
  };
}

export function toldFailure(code: string, message: string) {
  say(`skilldesk: ${message}`);
  return { code, message };
}

/** Ends a command whose changes and failures were told as they came. */
export function finish({ changes, failures: [error] }: Outcome, asJson: boolean | undefined): void {
  if (asJson) printJson({ changes, error });
  else if (changes.length === 0 && !error) print('Nothing to change.');
  if (error) process.exitCode = EXIT.invalid;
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
