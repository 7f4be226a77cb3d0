import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { VERSION } from '#shared/app/version.ts';
import type { Context } from '../context.ts';
import { runGit, startGit } from './git.ts';
import { listServed } from './served.ts';

export const marketplaceOperations = { isPossible, advertise, upload };

const GREETING = '001e# service=git-upload-pack\n0000';

function isPossible(): Promise<boolean> {
  return runGit(['--version']).then(
    () => true,
    () => false,
  );
}

/** `protocol` is the client's Git-Protocol header. */
async function advertise(context: Context, protocol: string): Promise<Readable> {
  const greeting = protocol.includes('version=2') ? '' : GREETING;
  return uploadPack(context, protocol, ['--advertise-refs'], { greeting });
}

function upload(context: Context, protocol: string, request: Buffer): Promise<Readable> {
  return uploadPack(context, protocol, [], { request });
}

async function uploadPack(
  context: Context,
  protocol: string,
  flags: string[],
  { greeting = '', request }: { greeting?: string; request?: Buffer },
) {
  const args = ['upload-pack', '--stateless-rpc', ...flags, await currentRepository(context)];
  const git = await startGit(args, { GIT_PROTOCOL: protocol });
  const answer = new PassThrough().on('close', () => git.kill());
  git.stderr.resume();
  git.stdin.on('error', () => undefined).end(request);
  answer.write(greeting);
  return git.stdout.pipe(answer);
}

/** Looked up for each request, which is what makes unpublishing take effect at once. */
async function currentRepository({ db, workers, folder: dataFolder }: Context): Promise<string> {
  const skills = listServed(db);
  const state = hash('sha256', JSON.stringify([VERSION, skills])).slice(0, 16);
  const folder = join(dataFolder, 'marketplace', state);
  if (!existsSync(folder)) await workers.writer.run('buildMarketplace', { folder, skills });
  return folder;
}
