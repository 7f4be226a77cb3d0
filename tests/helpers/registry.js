import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '#server/start.ts';
import { ADMIN_TOKEN, callersOf } from './client.js';
import { projectFolder, temporaryFolder } from './folders.js';

/** Runs the real server from source on a free loopback port, until the test ends. */
export async function startRegistry(options) {
  const folder = options?.folder ?? temporaryFolder();
  let offsetMs = 0;
  const server = await startServer({
    folder,
    holder: 'a test',
    port: 0,
    adminToken: ADMIN_TOKEN,
    clock: () => Date.now() + offsetMs,
    migrationsFolder: join(projectFolder, 'migrations'),
    workerFile: join(projectFolder, 'electron/core/workers/worker.ts'),
    rendererFolder: join(projectFolder, 'out/renderer'),
    ...options,
  });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);

  const advanceClock = (ms) => void (offsetMs += ms);
  return { ...callersOf(server.url), folder, services: server.services, advanceClock, close };
}
