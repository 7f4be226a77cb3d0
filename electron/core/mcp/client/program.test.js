import { expect, test, vi } from 'vitest';
import { findProgram } from './program.ts';

test("a program is told the proxy, but not its password, and the target's own variables win", async () => {
  const variables = {
    TERM: 'xterm',
    HTTP_PROXY: 'http://me:secret@proxy.test:3128',
    HTTPS_PROXY: 'http://proxy.test:3128',
    no_proxy: 'ours.test',
    A_TOKEN: 'secret',
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const target = { command: process.execPath, args: [], cwd: '', env: { NO_PROXY: 'its.test' } };
  const { env } = await findProgram(target);

  expect(env).toMatchObject({ HTTPS_PROXY: 'http://proxy.test:3128', NO_PROXY: 'its.test' });
  expect(JSON.stringify(env)).not.toMatch(/secret|ours\.test/);
});
