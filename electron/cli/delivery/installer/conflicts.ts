import { existsSync } from 'node:fs';
import { needsConsent } from '#core/delivery/installer/install-state.ts';
import { displacedBy, type Change } from '#core/delivery/installer/swap.ts';
import { textLinkTargetOf } from '#core/platform/disk/file-errors.ts';
import { failure } from '#shared/delivery/errors.ts';
import { Failure } from '../../platform/failure.ts';
import { say } from '../../platform/output.ts';
import { differencePrinter, differsInEndings } from './difference.ts';
import { placeOf, type Site } from './lock-file.ts';
import { namesOf } from './outcome.ts';

/** Shows what would be lost, and refuses unless `force` is given. */
export function settleConflicts(site: Site, changes: Change[], force: boolean | undefined): void {
  const leaving = new Set(changes.filter(({ next }) => !next).map(({ standing }) => standing.path));
  // A link goes without question along with the install that it leads to.
  const contested = changes.filter(
    ({ standing }) => needsConsent(standing) && !leaving.has(standing.target ?? ''),
  );
  const differenceOf = differencePrinter();
  const advice = new Set([
    ...contested.map((change) => explain(site, change, differenceOf)),
    ...changes.flatMap((change) => explainDisplaced(site, change)),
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
  site: Site,
  { standing, next }: Change,
  differenceOf: ReturnType<typeof differencePrinter>,
): string {
  const [place, files] = [placeOf(site, standing.path), next && 'files' in next ? next.files : []];
  const target = !standing.isLink && existsSync(standing.path) && textLinkTargetOf(standing.path);
  if (target) {
    say(failure('path_link_as_text', { path: place, target }).message);
    return '';
  }
  if (standing.target) {
    say(`${place} is a link. Only the link would go, and not ${standing.target}.`);
    if (!next) return '';
  } else say(`${place} ${standing.receipt ? 'was edited' : 'was not installed by Skilldesk'}.`);
  for (const line of differenceOf(standing.files, files)) console.error(line);
  if (differsInEndings(standing.files, files)) {
    return 'If git changed the line endings, add "**/skills/** -text" to .gitattributes.';
  }
  return standing.isLink ? '' : 'Submit your edits with "skilldesk push FOLDER".';
}

/** Local files are named and never printed, since they may hold secrets. */
function explainDisplaced(site: Site, change: Change): string[] {
  const displaced = change.next ? displacedBy(change) : [];
  if (displaced.length === 0) return [];
  const place = placeOf(site, change.standing.path);
  say(`${place} has files of your own where the new version has others: ${namesOf(displaced)}.`);
  return ['Move or rename your own files.'];
}
