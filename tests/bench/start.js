import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { desktopCommand } from '#tests/helpers/desktop.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { atMost, printTable } from './report.js';
import { median, time } from './timing.js';
import { freePort, prepareVerdaccio, run } from './verdaccio.js';

const [WARM_UP, ROUNDS] = [2, 9];
const [POLL_MS, IDLE_MS] = [5, 6000];

export async function benchStart(scratch) {
  const folderOf = (name) => mkdtempSync(join(scratch, name));
  const [ours, minimal] = await inTurns([
    await windowOf(projectFolder, folderOf('app-'), 'main [type=submit]'),
    await windowOf(
      join(import.meta.dirname, 'minimal-window'),
      folderOf('minimal-'),
      'main button',
    ),
  ]);

  const [data, port, verdaccio] = [
    folderOf('serve-'),
    await freePort(),
    await prepareVerdaccio(folderOf('verdaccio-')),
  ];
  const serve = [
    join(projectFolder, 'out/main/cli.cjs'),
    'serve',
    '--data',
    data,
    '--port',
    String(port),
  ];
  const [served, theirs] = await inTurns([
    serverOf(serve, `http://127.0.0.1:${port}/healthz`),
    serverOf(verdaccio.args, `${verdaccio.url}/-/ping`),
  ]);

  const rows = [
    ['Window usable, ms', ours.ms, minimal.ms, 1.25],
    ['`serve` answers, ms', served.ms, theirs.ms, 0.5],
    ['`serve` idle memory, MB', served.mb, theirs.mb, 1],
  ];
  printTable(
    rows.map(([name, Skilldesk, other]) => ({
      Start: name,
      Skilldesk,
      'Compared with': other,
      Ratio: Skilldesk / other,
    })),
  );
  return rows.map(([name, mine, other, goal]) => atMost(`${name}, as a ratio`, mine / other, goal));
}

/** The first rounds stay up, to make each one's data and caches. Memory is from the one after them. */
async function inTurns(contenders) {
  const results = contenders.map(() => []);
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const [index, start] of contenders.entries()) results[index].push(await start(round <= 0));
  }
  return results
    .map((all) => all.slice(WARM_UP))
    .map((rounds) => ({
      ms: median(rounds.map(({ ms }) => ms)),
      mb: median(rounds.flatMap(({ mb }) => mb ?? [])),
    }));
}

/** From starting the program to the frame after the first control that `usable` selects. */
async function windowOf(appFolder, folder, usable) {
  const { executablePath, args, env } = desktopCommand({
    folder,
    home: folder,
    port: await freePort(),
  });
  const probe = ['--require', join(import.meta.dirname, 'window-probe.cjs')];
  return (lingers) =>
    whileRunning(
      () =>
        spawn(executablePath, [...probe, appFolder, ...args.slice(1)], {
          env: { ...env, USABLE: usable },
          stdio: ['ignore', 'pipe', 'ignore'],
        }),
      (child) => once(child.stdout, 'data'),
      lingers,
    );
}

function serverOf(args, address) {
  const answers = () =>
    new Promise((resolve) =>
      get(address, (response) => resolve(response.resume().statusCode === 200)).on('error', () =>
        resolve(false),
      ),
    );
  return (lingers) =>
    whileRunning(
      () => spawn(process.execPath, args, { stdio: 'ignore' }),
      async () => {
        while (!(await answers())) await sleep(POLL_MS);
      },
      lingers,
    );
}

async function whileRunning(start, ready, lingers) {
  let child, exited;
  const ms = await time(async () => {
    child = start();
    exited = once(child, 'exit');
    const isUp = await Promise.race([ready(child).then(() => true), exited.then(() => false)]);
    if (!isUp) throw new Error(`${child.spawnargs.join(' ')} ended before it was ready`);
  });
  if (lingers) await sleep(IDLE_MS);
  const mb = lingers
    ? Number((await run('ps', ['-o', 'rss=', '-p', child.pid])).stdout) / 1024
    : undefined;
  child.kill();
  await exited;
  return { ms, mb };
}
