import { Option, type Command } from 'commander';
import { pushRoutes } from '#shared/submissions/push-routes.ts';
import { shorten } from '#shared/template.ts';
import { call } from './client/call.ts';
import { basedOn, originOf } from './client/origin.ts';
import { clearProgress, formatSize, say, showProgress } from './client/output.ts';
import { connect, serverOption } from './client/remote.ts';
import { printSubmission, tallyOf } from './client/report.ts';
import { conclude, waitOptions, type WaitFlags } from './client/wait.ts';
import { pack } from './pack/pack.ts';
import { excludeOption, PATH_HELP, sourceOf } from './pack/source.ts';

interface Flags extends WaitFlags {
  server?: string;
  message?: string;
  exclude?: string[];
  dryRun?: boolean;
  onlyNew?: boolean;
}

export function addPushCommand(program: Command): void {
  const command = program
    .command('push')
    .description('Push skills for review')
    .argument('[path]', PATH_HELP)
    .option('-m, --message <text>', "what changed (default: the last commit's subject)")
    .addOption(excludeOption())
    .addOption(
      new Option('--dry-run', 'check the skills, and submit nothing').conflicts([
        'wait',
        'timeout',
      ]),
    )
    .option('--only-new', 'repeat the verdict on content that was already decided')
    .addOption(serverOption())
    .action(push);
  for (const option of waitOptions()) command.addOption(option);
}

async function push(given: string | undefined, flags: Flags): Promise<void> {
  const { path, project } = sourceOf(given);
  showProgress('Packing…');
  const { zip, folder, isZip } = await pack(path, flags.exclude ?? []);
  clearProgress();
  const remote = await connect(flags.server, project);

  const { meta, message } = originOf(folder);
  const body = new FormData();
  body.set('message', flags.message ?? shorten(message));
  body.set('meta', JSON.stringify({ ...meta, basedOn: isZip ? undefined : basedOn(folder) }));
  body.set('file', new Blob([zip]), 'skills.zip');

  say(
    `${flags.dryRun ? 'Checking' : 'Pushing'} ${formatSize(zip.length)} ${flags.dryRun ? 'with' : 'to'} ${remote.server}`,
  );
  const submission = await call(remote, pushRoutes.push, {
    body,
    query: { dryRun: String(flags.dryRun ?? false), onlyNew: String(flags.onlyNew ?? false) },
    onProgress: (share) =>
      showProgress(
        share < 1
          ? `${'█'.repeat(share * 24).padEnd(24, '░')} ${Math.floor(share * 100)}%`
          : 'Checking…',
      ),
  });
  clearProgress();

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
  await conclude(remote, submission, flags);
}
