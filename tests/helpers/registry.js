import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { startServer } from '#server/app/start.ts';
import { ADMIN_TOKEN, callersOf } from './client.js';
import { projectFolder, temporaryFolder } from './folders.js';
import { reusedThreads } from './threads.js';

/** Runs the real server on a free loopback port, until the test ends. */
export function startRegistry(options) {
  return launch(options, onTestFinished);
}

/** One server for a whole test file, whose tests keep apart by using their own keys and names. */
export function shareRegistry(options) {
  return launch(options, afterAll);
}

async function launch(options, atEnd) {
  const folder = options?.folder ?? temporaryFolder();
  let offsetMs = 0;
  const server = await startServer({
    folder,
    holder: 'a test',
    port: 0,
    adminToken: ADMIN_TOKEN,
    clock: () => Date.now() + offsetMs,
    // The real cost is a fifth of a second for each person. The window and `serve` always use that.
    passwordCost: { N: 2 ** 10, r: 8, p: 1 },
    migrationsFolder: join(projectFolder, 'migrations'),
    threads: reusedThreads,
    rendererFolder: join(projectFolder, 'out/renderer'),
    clientFolder: join(projectFolder, 'out/client'),
    ...options,
  });
  let closing;
  const close = () => (closing ??= server.close());
  atEnd(close);

  const advanceClock = (ms) => void (offsetMs += ms);
  return {
    ...callersOf(server.url),
    folder,
    services: server.services,
    sharing: server.sharing,
    advanceClock,
    close,
  };
}
