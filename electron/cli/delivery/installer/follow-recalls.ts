import { rootsOf } from '#core/delivery/installer/home.ts';
import { listLinks, repairLinks } from '#core/delivery/installer/links.ts';
import { recoverStagingDirs } from '#core/delivery/installer/staging-dir.ts';
import { applyChanges, type Install } from '#core/delivery/installer/swap.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import type { Recall } from '#shared/delivery/channels/schemas.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import type { Remote } from '../../identity/connection/call.ts';
import { connectToInstall } from '../../identity/connection/remote.ts';
import { Failure } from '../../platform/failure.ts';
import { say } from '../../platform/output.ts';
import { knownPlugins } from '../plugins/lock-entries.ts';
import { followPluginRecall } from '../plugins/recalls.ts';
import { installedVersionsIn, type InstalledCopy } from './installed-copies.ts';
import {
  assertLocked,
  entryOf,
  isInProject,
  openInstallContext,
  placeOf,
  saveLock,
  type InstallContext,
} from './lock-file.ts';
import { assertMutexHeld } from './mutex.ts';
import { folderResultOf, printChanges, reportedFailure, type Outcome } from './outcome.ts';
import { askForRecalls, inspectCopy, recallOf, sayRecalled, suspectCopiesIn } from './recalls.ts';
import type { Flags } from './reconcile.ts';
import { download, report, resolve } from './registry.ts';

/**
 * Acts on recalls at the start of `update` and `sync`: first among the user's own skills and then
 * in the project, before anything about the project can fail. `before` is the install context as it
 * was until then.
 */
export async function startWithRecalls(flags: Flags) {
  const outcome: Outcome = { changes: [], failures: [] };
  let connecting: Promise<Remote> | undefined;
  const connect = () => (connecting ??= connectToInstall(flags.server));

  async function follow(context: InstallContext) {
    explainFaults(() => recoverStagingDirs(context.home, rootsOf(context.home, context.scope)));
    if (installedVersionsIn(context).size === 0) return;
    // A failure to connect comes up again below, unless the lock file is missing, which says more.
    const remote = await connect().catch(() => undefined);
    if (remote) await followRecalls(context, remote, outcome, flags);
  }

  if (isInProject(flags.global)) {
    await continueOnFailure(outcome, 'Your own skills were not searched for recalls.', () =>
      follow(openInstallContext(true)),
    );
  }
  const before = openInstallContext(flags.global);
  await follow(before);
  assertLocked(before);
  return { before, context: openInstallContext(flags.global), remote: await connect(), outcome };
}

/**
 * Changes each recalled folder separately, so that a folder which cannot be changed holds up no
 * other.
 */
async function followRecalls(
  context: InstallContext,
  remote: Remote,
  outcome: Outcome,
  flags: Flags,
) {
  const recalls = await askForRecalls(remote, context);
  const suspects = suspectCopiesIn(context, recalls);
  const locked = Object.entries(context.lock.skills).filter(([, entry]) =>
    recallOf(recalls, entry),
  );
  const names = new Set([...suspects.map(({ name }) => name), ...locked.map(([name]) => name)]);
  const told = new Set<Recall>();
  const tell = (recall: Recall) => {
    if (!told.has(recall)) sayRecalled(recall);
    told.add(recall);
  };

  async function replace(copy: InstalledCopy) {
    const { onDisk, recall } = inspectCopy(context, copy, recalls);
    if (!recall) return;
    tell(recall);
    const next = await replacementFor(context, remote, copy, recalls);
    const change = { name: copy.name, onDisk, next, isRecall: true };
    // A link that the lock file wants is handled separately, since it may get a replacement.
    const links = (next ? [] : listLinks(context.home, [context.scope, ''])).filter(
      ({ path }) => !suspects.some((other) => other.entry && other.path === path),
    );
    const unlinked = explainFaults(() => repairLinks(context.home, links, [change], () => false));
    assertMutexHeld(context.home);
    const kept = explainFaults(() => applyChanges(context.home, [change, ...unlinked]));
    if (!onDisk.isUnedited && !onDisk.isLink) {
      say(`${placeOf(context, copy.path)} was edited. The kept copy has your edits.`);
    }
    const done = [change, ...unlinked.map((link) => ({ ...change, onDisk: link.onDisk }))].map(
      (one) => folderResultOf(one, kept),
    );
    outcome.changes.push(...done);
    if (!flags.json) printChanges(context, done);
  }

  for (const name of names) {
    const failuresBefore = outcome.failures.length;
    // Links go last, since one that leads to a replaced folder is put right with it.
    const copies = suspects.filter((copy) => copy.name === name);
    for (const copy of copies.sort((a, b) => Number(isLink(a)) - Number(isLink(b)))) {
      await continueOnFailure(
        outcome,
        `${placeOf(context, copy.path)} is recalled, and is still in use.`,
        () => replace(copy),
      );
    }
    const entry = entryOf(context.lock, name);
    const recall = recallOf(recalls, entry);
    // The entry may be all that tells of a folder that stayed, so it stays too.
    if (!entry || !recall || outcome.failures.length > failuresBefore) continue;
    tell(recall);
    const [published] = (await resolve(remote, { skills: [{ name }] })).skills;
    const skills = { ...context.lock.skills };
    if (published) {
      skills[name] = { ...entry, version: published.version, digest: published.digest };
    } else Reflect.deleteProperty(skills, name);
    explainFaults(() => saveLock(context, { ...context.lock, skills }));
  }
  for (const plugin of knownPlugins(context)) {
    await continueOnFailure(
      outcome,
      `${plugin.name} is recalled, and is still in use.`,
      async () => {
        const done = await followPluginRecall(context, remote, plugin, { ...flags, recalls });
        outcome.changes.push(...done);
      },
    );
  }
  if (told.size > 0) await report(remote, openInstallContext(!context.scope));
}

function isLink({ path }: InstalledCopy): boolean {
  return realPathOf(path) !== path;
}

/**
 * A recalled copy is replaced by the locked version if that is sound, else by the published one. A
 * copy that no lock file wants gets no replacement.
 */
async function replacementFor(
  { scope }: InstallContext,
  remote: Remote,
  { name, entry, receipt }: InstalledCopy,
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

/** Reports a failure at once and carries on. The command then exits with 1 at the end. */
async function continueOnFailure(
  { failures }: Outcome,
  consequence: string,
  work: () => Promise<void>,
) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure || error instanceof AppError)) throw error;
    failures.push(reportedFailure(error.code, `${consequence} ${error.message}`));
  }
}
