import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { claimFolder } from './lock.ts';

test('a folder has one holder at a time', () => {
  const folder = temporaryFolder();
  const unlock = claimFolder(folder, 'the first');
  expect(() => claimFolder(folder, 'the second')).toThrow('in use by the first');
  unlock();
  expect(() => claimFolder(folder, 'the second')()).not.toThrow();
});

test('another process is told who holds the folder, until that one is killed', async () => {
  const folder = temporaryFolder();
  const script = `
    const { claimFolder } = await import(process.argv[1]);
    globalThis.unlock = claimFolder(process.argv[2], 'skilldesk serve');
    console.log('locked');
    process.stdin.resume();`;
  const module = new URL('lock.ts', import.meta.url).href;
  const holder = spawn(process.execPath, ['--input-type=module', '-e', script, module, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');

  expect(() => claimFolder(folder, 'a test')).toThrow(`skilldesk serve (process ${holder.pid})`);
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(() => claimFolder(folder, 'a test')()).not.toThrow();
});
