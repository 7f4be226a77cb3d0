import { existsSync } from 'node:fs';
import { needsConsent } from '#core/delivery/installer/install-state.ts';
import { displacedBy, type Change } from '#core/delivery/installer/swap.ts';
import { textLinkTargetOf } from '#core/platform/disk/file-errors.ts';
import { failure } from '#shared/delivery/errors.ts';
import { Failure } from '../../platform/failure.ts';
import { say } from '../../platform/output.ts';
import { differencePrinter, differsInEndings } from './difference.ts';
import { placeOf, type InstallContext } from './lock-file.ts';
import { namesOf } from './outcome.ts';

/** Shows what would be lost, and refuses unless `force` is given. */
export function assertNoConflicts(
  context: InstallContext,
  changes: Change[],
  force: boolean | undefined,
): void {
  const leaving = new Set(changes.filter(({ next }) => !next).map(({ onDisk }) => onDisk.path));
  // A link goes without question along with the install that it leads to.
  const contested = changes.filter(
    ({ onDisk }) => needsConsent(onDisk) && !leaving.has(onDisk.target ?? ''),
  );
  const differenceOf = differencePrinter();
  const advice = new Set([
    ...contested.map((change) => explain(context, change, differenceOf)),
    ...changes.flatMap((change) => explainDisplaced(context, change)),
  ]);
  if (force || advice.size === 0) return;
  throw new Failure(
    'invalid',
    'local_edits',
    ['Nothing was changed.', ...advice, '--force goes ahead, and keeps a copy.']
      .filter(Boolean)
      .join(' '),
  );
}

/** Prints the conflict, and returns the advice for it. */
function explain(
  context: InstallContext,
  { onDisk, next }: Change,
  differenceOf: ReturnType<typeof differencePrinter>,
): string {
  const [place, files] = [placeOf(context, onDisk.path), next && 'files' in next ? next.files : []];
  const target = !onDisk.isLink && existsSync(onDisk.path) && textLinkTargetOf(onDisk.path);
  if (target) {
    say(failure('path_link_as_text', { path: place, target }).message);
    return '';
  }
  if (onDisk.target) {
    say(`${place} is a link. Only the link would go, and not ${onDisk.target}.`);
    if (!next) return '';
  } else say(`${place} ${onDisk.receipt ? 'was edited' : 'was not installed by Skilldesk'}.`);
  for (const line of differenceOf(onDisk.files, files)) console.error(line);
  if (differsInEndings(onDisk.files, files)) {
    return 'If git changed the line endings, add "**/skills/** -text" to .gitattributes.';
  }
  return onDisk.isLink ? '' : 'Submit your edits with "skilldesk push FOLDER".';
}

/** Local files are named and never printed, since they may hold secrets. */
function explainDisplaced(context: InstallContext, change: Change): string[] {
  const displaced = change.next ? displacedBy(change) : [];
  if (displaced.length === 0) return [];
  const place = placeOf(context, change.onDisk.path);
  say(`${place} has files of your own where the new version has others: ${namesOf(displaced)}.`);
  return ['Move or rename your own files.'];
}
