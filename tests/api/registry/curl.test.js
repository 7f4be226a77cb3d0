import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { reviewerOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const ZIP = '/tmp/skills.zip';
const example = (url) => String.raw`cd skills && zip -qr /tmp/skills.zip . && \
curl -fsS -H "Authorization: Bearer $AGENT_SKILLS_TOKEN" \
  -F file=@/tmp/skills.zip -F message="$(git log -1 --pretty=%s)" \
  -F meta="{\"repo\":\"fwh-app\",\"commit\":\"$(git rev-parse HEAD)\"}" \
  ${url}/skills/registry/v1/submissions`;

test('the curl example pushes a git repository', async () => {
  const { url, admin, newKey } = await startRegistry();
  const cwd = temporaryFolder();
  const env = { PATH: process.env.PATH, HOME: cwd, AGENT_SKILLS_TOKEN: (await newKey()).token };
  const bash = async (script) =>
    (await promisify(execFile)('bash', ['-c', script], { cwd, env })).stdout.trim();

  mkdirSync(join(cwd, 'skills/notes/参考'), { recursive: true });
  writeFileSync(join(cwd, 'skills/notes/SKILL.md'), skillMd('notes'));
  writeFileSync(join(cwd, 'skills/notes/参考/run'), 'echo', { mode: 0o755 });
  const commit = await bash(`git init -q && git add . &&
    git -c user.name=Test -c user.email=test@example.com commit -qm 'feat: 更新 "notes"' &&
    git rev-parse HEAD`);

  // A file already at the example's path is someone else's, and zip would add to it.
  const zip = existsSync(ZIP) ? join(cwd, 'skills.zip') : ZIP;
  onTestFinished(() => rmSync(zip, { force: true }));
  const { items } = JSON.parse(await bash(example(url).replaceAll(ZIP, zip)));

  expect(await reviewerOf(admin).read(items[0])).toMatchObject({
    status: 'pending',
    message: 'feat: 更新 "notes"',
    meta: { repo: 'fwh-app', commit },
    files: [
      { path: 'SKILL.md', executable: false },
      { path: '参考/run', executable: true },
    ],
  });
});
