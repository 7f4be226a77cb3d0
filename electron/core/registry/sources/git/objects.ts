import { failure } from '#shared/registry/sources/errors.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import type { BlobReader, StoredFile } from '../snapshot.ts';
import { runGit, startGit } from './run.ts';

const [EXECUTABLE, LINK, SUBMODULE] = ['100755', '120000', '160000'];
const LINE = /^(\d+) \w+ (\w+) +(\S+)\t(.*)$/s;

/** Lists a commit's files straight from git's objects. Nothing is checked out. */
export async function listCommit(repository: string, commit: string): Promise<StoredFile[]> {
  const lines = (await runGit(repository, ['ls-tree', '-r', '-z', '--long', commit]))
    .split('\0')
    .slice(0, -1);
  if (lines.length > SOURCE_LIMITS.files) {
    throw failure('source_too_many_files', { count: lines.length, limit: SOURCE_LIMITS.files });
  }
  return lines.map((line) => {
    const [, mode, id = '', size, path = ''] = LINE.exec(line) ?? [];
    return {
      path,
      id,
      size: Number(size) || 0,
      executable: mode === EXECUTABLE,
      isLink: mode === LINK,
      isSubmodule: mode === SUBMODULE,
    };
  });
}

/** Reads blobs through one git process, which answers in the order in which it is asked. */
export function openBlobs(repository: string): BlobReader {
  const child = startGit(repository, ['cat-file', '--batch']);
  const output = child.stdout[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  const damaged = () => failure('source_git_failed', { said: 'a fetched file cannot be read' });
  let rest: Buffer = Buffer.alloc(0);
  let last: Promise<unknown> = Promise.resolve();
  // A git that did not start, or has ended, shows as the end of its output.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => undefined);
  child.stderr.resume();

  async function nextChunk(): Promise<Buffer> {
    const { value } = await output.next();
    if (!value) throw damaged();
    return value;
  }

  /** An answer is a line with the size, then the content, then a line break. */
  async function readAnswer(): Promise<Buffer> {
    while (!rest.includes('\n')) rest = Buffer.concat([rest, await nextChunk()]);
    const start = rest.indexOf('\n') + 1;
    const size = Number(/ blob (\d+)\n/.exec(rest.toString('latin1', 0, start))?.[1]);
    rest = rest.subarray(start);
    if (Number.isNaN(size)) throw damaged();

    const content = Buffer.allocUnsafe(size + 1);
    for (let filled = 0; filled < content.length;) {
      if (rest.length === 0) rest = await nextChunk();
      const copied = rest.copy(content, filled);
      filled += copied;
      rest = rest.subarray(copied);
    }
    return content.subarray(0, size);
  }

  return {
    read(id) {
      child.stdin.write(`${id}\n`);
      const answer = last.then(readAnswer);
      last = answer.catch(() => undefined);
      return answer;
    },
    close: () => void child.kill(),
  };
}
