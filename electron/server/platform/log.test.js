import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { createLog } from './log.ts';

async function logged(write) {
  const [folder, { log, keepIn, close }] = [temporaryFolder(), createLog()];
  keepIn(folder);
  write(log);
  await close();
  return join(folder, 'logs');
}

test('the log has an error’s causes, and no credential', async () => {
  const cause = new Error('GET /t/sd_install_zqx1/mcp with Bearer zqx2 and sk_pub_zqx3');
  const error = new Error('https://me:zqx4@chat.invalid/hooks/zqx5?key=zqx6 failed', { cause });
  const folder = await logged((log) =>
    log.info(Object.assign(error, { headers: { key: 'zqx7' } })),
  );
  const text = readFileSync(join(folder, 'skilldesk.log'), 'utf8');
  expect(JSON.parse(text).err).toMatch(/chat\.invalid[^]*Caused by: Error: GET \/t\//);
  expect(text).not.toContain('zqx');
});

test('the log rotates, and keeps five files', async () => {
  const folder = await logged((log) => {
    for (let count = 0; count < 140; count++) log.info('x'.repeat(100_000));
  });
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes).toHaveLength(5);
  expect(Math.max(...sizes)).toBeLessThan(2_200_000);
});
