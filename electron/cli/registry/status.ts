import type { Command } from 'commander';
import { pushRoutes } from '#shared/registry/submissions/push-routes.ts';
import { call } from '../identity/connection/call.ts';
import { connect, serverOption } from '../identity/connection/remote.ts';
import { Failure } from '../platform/failure.ts';
import { color, plain, print, printJson, say } from '../platform/output.ts';
import { printSubmission } from './report.ts';
import { finishSubmission, waitOptions, type WaitFlags } from './wait.ts';

interface Flags extends WaitFlags {
  server?: string;
  all?: boolean;
}

export function addStatusCommand(program: Command): void {
  const command = program
    .command('status')
    .description('Show the findings and verdicts of a push')
    .argument('[id]', 'a submission (default: the latest)')
    .option('--all', 'list the latest 50 pushes instead')
    .addOption(serverOption())
    .action(status);
  for (const option of waitOptions()) command.addOption(option);
}

async function status(given: string | undefined, flags: Flags): Promise<void> {
  if (given === '') throw new Failure('usage', 'usage', 'The id of the submission is empty.');
  const remote = await connect(flags.server);
  const recent =
    given === undefined
      ? (await call(remote, pushRoutes.list, { query: { limit: flags.all ? '50' : '1' } })).data
      : [];
  const id = given ?? (flags.all ? undefined : recent[0]?.id);

  if (!id) {
    if (recent.length === 0) say(`Nothing has been pushed to ${remote.server} with this key.`);
    if (flags.json) printJson(flags.all ? recent : null);
    else for (const push of recent) print(`${headingOf(push)}  ${push.status}`);
    return;
  }
  const submission = await call(remote, pushRoutes.get, { params: { id } });
  if (!flags.json) {
    print(headingOf(submission));
    printSubmission(submission);
  }
  await finishSubmission(remote, submission, flags);
}

function headingOf({
  id,
  createdAt,
  message,
}: {
  id: string | null;
  createdAt: number;
  message: string;
}) {
  const time = new Date(createdAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return `${color.dim(`${plain(id ?? '')}  ${time}`)}  ${plain(message.split(/\r?\n/)[0] ?? '')}`;
}
