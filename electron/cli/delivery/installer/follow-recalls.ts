import { rootsOf } from '#core/delivery/installer/home.ts';
import { listLinks, mendLinks } from '#core/delivery/installer/links.ts';
import { recover } from '#core/delivery/installer/staging-dir.ts';
import { applyChanges, type Install } from '#core/delivery/installer/swap.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import type { Recall } from '#shared/delivery/channels/schemas.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import type { Remote } from '../../identity/connection/call.ts';
import { connectToInstall } from '../../identity/connection/remote.ts';
import { Failure } from '../../platform/failure.ts';
import { say } from '../../platform/output.ts';
import { heldVersionsIn, type HeldCopy } from './held.ts';
import {
  assertLocked,
  entryOf,
  isInProject,
  openSite,
  placeOf,
  saveLock,
  type Site,
} from './lock-file.ts';
import { assertMutexHeld } from './mutex.ts';
import { doneOf, printChanges, toldFailure, type Outcome } from './outcome.ts';
import { askForRecalls, inspectCopy, recallOf, sayRecalled, suspectCopiesIn } from './recalls.ts';
import type { Flags } from './reconcile.ts';
import { download, report, resolve } from './registry.ts';

/**
 * How `update` and `sync` begin. Recalls are acted on in the user's own scope and then in the
 * project, before anything about the project can fail. `before` is the site as it was until then.
 */
export async function startWithRecalls(flags: Flags) {
  const outcome: Outcome = { changes: [], failures: [] };
  let connecting: Promise<Remote> | undefined;
  const connect = () => (connecting ??= connectToInstall(flags.server));

  async function follow(site: Site) {
    explainFaults(() => recover(site.home, rootsOf(site.home, site.scope)));
    if (heldVersionsIn(site).size === 0) return;
    // A failure to connect comes up again below, unless the lock file is missing, which says more.
    const remote = await connect().catch(() => undefined);
    if (remote) await followRecalls(site, remote, outcome, flags);
  }

  if (isInProject(flags.global)) {
    await noting(outcome, 'Your own skills were not searched for recalls.', () =>
      follow(openSite(true)),
    );
  }
  const before = openSite(flags.global);
  await follow(before);
  assertLocked(before);
  return { before, site: openSite(flags.global), remote: await connect(), outcome };
}

/** Each folder is changed by itself, so that one that cannot be holds up no other. */
async function followRecalls(site: Site, remote: Remote, outcome: Outcome, flags: Flags) {
  const recalls = await askForRecalls(remote, site);
  const suspects = suspectCopiesIn(site, recalls);
  const locked = Object.entries(site.lock.skills).filter(([, entry]) => recallOf(recalls, entry));
  const names = new Set([...suspects.map(({ name }) => name), ...locked.map(([name]) => name)]);
  const told = new Set<Recall>();
  const tell = (recall: Recall) => {
    if (!told.has(recall)) sayRecalled(recall);
    told.add(recall);
  };

  async function replace(copy: HeldCopy) {
    const { standing, recall } = inspectCopy(site, copy, recalls);
    if (!recall) return;
    tell(recall);
    const next = await replacementFor(site, remote, copy, recalls);
    const change = { name: copy.name, standing, next, isRecall: true };
    // A link that the lock file wants has its own turn, in which it may get a replacement.
    const links = (next ? [] : listLinks(site.home, [site.scope, ''])).filter(
      ({ path }) => !suspects.some((other) => other.entry && other.path === path),
    );
    const unlinked = explainFaults(() => mendLinks(site.home, links, [change], () => false));
    assertMutexHeld(site.home);
    const kept = explainFaults(() => applyChanges(site.home, [change, ...unlinked]));
    if (!standing.isUnedited && !standing.isLink) {
      say(`${placeOf(site, copy.path)} was edited. The kept copy has your edits.`);
    }
    const done = [change, ...unlinked.map((link) => ({ ...change, standing: link.standing }))].map(
      (one) => doneOf(one, kept),
    );
    outcome.changes.push(...done);
    if (!flags.json) printChanges(site, done);
  }

  for (const name of names) {
    const failuresBefore = outcome.failures.length;
    // Links go last, since one that leads to a replaced folder is put right with it.
    const copies = suspects.filter((copy) => copy.name === name);
    for (const copy of copies.sort((a, b) => Number(isLink(a)) - Number(isLink(b)))) {
      await noting(outcome, `${placeOf(site, copy.path)} is recalled, and is still in use.`, () =>
        replace(copy),
      );
    }
    const entry = entryOf(site.lock, name);
    const recall = recallOf(recalls, entry);
    // The entry may be all that tells of a folder that stayed, so it stays too.
    if (!entry || !recall || outcome.failures.length > failuresBefore) continue;
    tell(recall);
    const [published] = (await resolve(remote, { skills: [{ name }] })).skills;
    const skills = { ...site.lock.skills };
    if (published) {
      skills[name] = { ...entry, version: published.version, digest: published.digest };
    } else Reflect.deleteProperty(skills, name);
    explainFaults(() => saveLock(site, { ...site.lock, skills }));
  }
  if (told.size > 0) await report(remote, openSite(!site.scope));
}

function isLink({ path }: HeldCopy): boolean {
  return realPathOf(path) !== path;
}

/** The locked version if that is sound, else the published one. Nothing replaces what no lock file wants any more. */
async function replacementFor(
  { scope }: Site,
  remote: Remote,
  { name, entry, receipt }: HeldCopy,
  recalls: Recall[],
): Promise<Install | undefined> {
  if (!entry && receipt?.by !== 'app') return undefined;
  const sound = recallOf(recalls, entry) ? undefined : entry;
  const [release] = (await resolve(remote, { skills: [{ name, version: sound?.version }] })).skills;
  if (!release || (sound && sound.digest !== release.digest)) return undefined;
  const { version, digest } = release;
  const files = (await download(remote, new Map([[name, release]]))).get(name) ?? [];
  return { name, version, digest, scope, by: entry ? 'command' : 'app', files };
}

/** Goes on after a failure, which is told at once and makes the command exit 1 in the end. */
async function noting({ failures }: Outcome, consequence: string, work: () => Promise<void>) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure || error instanceof AppError)) throw error;
    failures.push(toldFailure(error.code, `${consequence} ${error.message}`));
  }
}
