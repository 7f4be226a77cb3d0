// Runs before every window test file. On a shared display, one window's opening ends another's drag or hover.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { afterAll } from 'vitest';
import { closeElectron } from './page.js';

if (process.platform === 'linux') {
  const args = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const { value: number } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!number) throw new Error('Xvfb ended before it opened a display');
  const shared = process.env.DISPLAY;
  process.env.DISPLAY = `:${number}`;

  afterAll(() => {
    process.env.DISPLAY = shared;
    server.kill();
  });
}

// These hooks run last to first, so Electron ends before its display.
afterAll(closeElectron);
