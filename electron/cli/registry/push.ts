import { hash } from 'node:crypto';
import { Option, type Command } from 'commander';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { findingOf, isAboutPackage } from '#core/registry/packages/notes.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { shorten } from '#shared/platform/template.ts';
import { writeBasedOn } from '#shared/registry/submissions/based-on.ts';
import { pushRoutes, type Submission } from '#shared/registry/submissions/push-routes.ts';
import { call } from '../identity/connection/call.ts';
import { connect, serverOption } from '../identity/connection/remote.ts';
import { Failure } from '../platform/failure.ts';
import { clearProgress, formatSize, printJson, say, showProgress } from '../platform/output.ts';
import { awaitCards } from './await-cards.ts';
import { originOf } from './origin.ts';
import type { Installs, OpenInstalls } from './pack/installs.ts';
import { pack, sayNotes, type Packed } from './pack/pack.ts';
import {
  excludeOption,
  PATH_HELP,
  pluginOptions,
  projectOf,
  sourceOf,
  type PluginFlags,
} from './pack/source.ts';
import { printSubmission, tallyOf } from './report.ts';
import { finishSubmission, waitOptions, type WaitFlags } from './wait.ts';

interface Flags extends WaitFlags, PluginFlags {
  server?: string;
  message?: string;
  exclude?: string[];
  dryRun?: boolean;
  onlyNew?: boolean;
}

export function addPushCommand(program: Command, openInstalls: OpenInstalls): void {
  const command = program
    .command('push')
    .description('Push skills or plugins for review')
    .argument('[paths...]', PATH_HELP)
    .option(
      '-m, --message <text>',
      "what changed (default: the subject of each skill's last commit)",
    )
    .addOption(excludeOption())
    .addOption(
      new Option('--dry-run', 'check the skills, and submit nothing').conflicts([
        'wait',
        'timeout',
      ]),
    )
    .option('--only-new', 'repeat the verdict on content that was already decided')
    .addOption(serverOption())
    .action(async (given: string[], flags: Flags) => push(given, flags, await openInstalls()));
  for (const option of [...pluginOptions(), ...waitOptions()]) command.addOption(option);
}

async function push(given: string[], flags: Flags, installs: Installs): Promise<void> {
  const { paths, projects } = sourceOf(given);
  const project = projectOf(projects, flags.server);
  showProgress('Packing…');
  const packed = await pack(paths, {
    installs,
    excludes: flags.exclude ?? [],
    plugins: flags.plugins,
    name: flags.name,
    purpose: 'push',
    withSubjects: flags.message === undefined,
  });
  clearProgress();
  const { zip, notes } = packed;
  // The registry's answer names the installs and plugins that were left out, unless it is printed as JSON.
  const isAnswered = !packed.isEmpty && !flags.json;
  sayNotes(
    notes.filter(
      (note) => !isAnswered || (note.kind !== 'skipped.install' && !isAboutPackage(note)),
    ),
  );
  const { ancestors, ...header } = headerOf(packed, paths, flags);
  if (packed.isEmpty) {
    reportNothingToPush(packed, header, flags);
    return;
  }

  const remote = await connect(flags.server, project);
  const body = new FormData();
  body.set('message', header.message);
  body.set('meta', JSON.stringify(header.meta));
  body.set('ancestors', ancestors);
  body.set('file', new Blob([zip]), 'skills.zip');

  say(
    `${flags.dryRun ? 'Checking' : 'Pushing'} ${formatSize(zip.length)} ${flags.dryRun ? 'with' : 'to'} ${remote.server}`,
  );
  const answer = await call(remote, pushRoutes.push, {
    body,
    query: {
      dryRun: String(flags.dryRun ?? false),
      onlyNew: String(flags.onlyNew ?? false),
      // A registry from before plugins refuses the parameter, whatever its value.
      ...(flags.plugins && { plugins: 'true' }),
    },
    onProgress: (share) =>
      showProgress(
        share < 1
          ? `${'█'.repeat(share * 24).padEnd(24, '░')} ${Math.floor(share * 100)}%`
          : 'Checking…',
      ),
  });
  const submission = await awaitCards(remote, answer);

  if (!flags.json) printSubmission(submission);
  const outcome = flags.dryRun ? 'This was a dry run, and nothing was submitted' : submission.id;
  say(`${outcome ?? ''}: ${tallyOf(submission)}`);
  const risky = submission.items.filter(({ checks }) =>
    checks.some(({ level }) => level === 'danger'),
  );
  if (risky.length > 0 && submission.items.length > 1) {
    say(`The checks marked a danger in ${shorten(risky.map(({ name }) => name).join(', '))}`);
  }
  if (!flags.dryRun && submission.status === 'pending' && !flags.wait) {
    say('To follow the review: skilldesk status --wait');
  }
  await finishSubmission(remote, submission, flags);
}

function headerOf({ folder, bases }: Packed, paths: string[], flags: Flags) {
  const origin = originOf(folder, paths.length > 1 ? paths.map(realPathOf) : ['.']);
  const meta = { ...origin.meta, basedOn: writeBasedOn(bases) };
  // Without its base, an edit could undo newer work unnoticed, so none is dropped to make room.
  if (bases.length > 0 && Buffer.byteLength(JSON.stringify(meta)) > LIMITS.fieldBytes) {
    throw new Failure(
      'invalid',
      'upload_field_too_large',
      `One push cannot state the installed versions of ${bases.length} edited skills. Push fewer skills at once, or leave some out with --exclude.`,
    );
  }
  return { message: flags.message ?? shorten(origin.message), meta, ancestors: origin.ancestors };
}

/** The JSON has the shape of a submission, so that a script needs no second case. */
function reportNothingToPush(
  { zip, notes }: Packed,
  header: Pick<Submission, 'message' | 'meta'>,
  flags: Flags,
): void {
  say('Nothing to push: every skill here is an unedited install.');
  if (!flags.json) return;
  printJson({
    id: null,
    status: 'unchanged',
    dryRun: flags.dryRun ?? false,
    ...header,
    packageSha: hash('sha256', zip),
    packageSize: zip.length,
    createdAt: Date.now(),
    checks: notes.map(findingOf),
    items: [],
  } satisfies Submission);
}
