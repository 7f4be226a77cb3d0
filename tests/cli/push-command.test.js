import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { pushAndApprove } from '#tests/helpers/approvals.js';
import { CLI } from '#tests/helpers/backups.js';
import { writeTree } from '#tests/helpers/disk.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { clientCommand } from '#renderer/identity/keys/push-command.ts';

test('the command for the client pushes with the key, and ends with the verdict', async () => {
  const { url, admin, newKey } = await startRegistry();
  const [key, cwd] = [await newKey(), temporaryFolder()];
  await pushAndApprove(admin, key, skillFolder('notes'));
  writeTree(cwd, skillFolder('notes'));
  const script = `skilldesk() { "$NODE" "$CLI" "$@"; }\n${clientCommand('bash', key.token, { url })}`;
  const env = { ...process.env, NODE: process.execPath, CLI };
  const { stdout } = await promisify(execFile)('bash', ['-c', script], { cwd, env });
  expect(stdout).toContain('unchanged: notes');
});
