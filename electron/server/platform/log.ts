import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { destination, pino, stdTimeFunctions } from 'pino';
import { createStream } from 'rotating-file-stream';
import { LOG_NAME, dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import { causeChainOf } from '#core/platform/http/code-of.ts';
import { StartError } from '#core/platform/start-error.ts';
import { MASK } from '#shared/platform/api/mask.ts';

const STDERR = 2;
const INFO = '{"level":"info"';

/**
 * Matches our own keys and tokens, any bearer token, and the parts of an address that may hold a
 * secret.
 */
const SECRET =
  /(?<=\b(?:sk_pub|sd_[a-z]+)_)[\w-]+|(?<=Bearer )[^\s"\\]+|(?<=\/\/)[^\s"\\/@]+(?=@)|(?<=https?:\/\/[^\s"\\/]{1,260}\/)[^\s"\\]+/g;

/** Warnings go to stderr. Everything goes to a rotating file too, once the data folder is ours. */
export function createLog() {
  const stderr = destination({ dest: STDERR, sync: true });
  let file: Writable | undefined;
  let early: string[] | undefined = [];

  const log = pino(
    {
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // An error's other fields may hold a request, with its headers and body.
      serializers: {
        err: (error: unknown) =>
          causeChainOf(error)
            .map(({ stack }) => stack)
            .join('\nCaused by: '),
      },
    },
    {
      write(given) {
        const line = given.replace(SECRET, MASK);
        if (!line.startsWith(INFO)) stderr.write(line);
        early?.push(line);
        file?.write(line);
      },
    },
  );
  const noteCrash = (error: Error) => log.fatal(error, 'Uncaught');

  function keepIn(folder: string) {
    file = createStream(LOG_NAME, {
      path: dataFolderPaths(folder).logs,
      size: '2M',
      rotate: 4,
      mode: 0o600,
    });
    // A log that cannot be written is no reason to stop.
    file.on('error', () => (file = undefined));
    file.write(early?.join('') ?? '');
    early = undefined;
    process.on('uncaughtExceptionMonitor', noteCrash);
  }

  async function close() {
    process.off('uncaughtExceptionMonitor', noteCrash);
    const ending = file;
    file = undefined;
    if (ending) await once(ending.end(), 'finish').catch(() => undefined);
  }

  /** Logs a refused start, except in a folder that another process has or that never had a log. */
  async function noteRefusal(folder: string, error: unknown) {
    const isOthers = error instanceof StartError && error.code === 'folder_in_use';
    if (isOthers || !existsSync(dataFolderPaths(folder).logs)) return;
    keepIn(folder);
    log.info(error, 'The data folder could not be opened');
    await close();
  }

  return { log, keepIn, noteRefusal, close };
}
