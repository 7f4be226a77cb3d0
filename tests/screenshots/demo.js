// Made-up skills and pushes that put something in every view.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder } from '../helpers/folders.js';
import { skillFolder } from '../helpers/skills.js';

const script = (content) => ({ content, mode: 0o100755 });

const NOTES_BODY = `# Release notes

Write notes that a user can read in a minute.

## Steps

1. Run \`scripts/collect.sh\` to list the changes since the last tag.
2. Group them under **Added**, **Changed** and **Fixed**.
3. Follow the [style guide](references/style.md).
4. Show the draft and wait for approval.
`;
const COLLECT = `#!/bin/sh
set -eu

last=$(git describe --tags --abbrev=0)
git log --no-merges --pretty='- %s' "$last..HEAD"
`;

function releaseNotes(version, body, files) {
  const description =
    'Drafts release notes from the git history. Use when a version is about to ship.';
  const style = '# Style\n\n- One line for each change.\n- Say what a user can now do.\n';
  return skillFolder('release-notes', {
    description,
    version,
    body,
    files: { 'references/style.md': style, 'scripts/collect.sh': script(COLLECT), ...files },
  });
}

const simple = (name, description, files) =>
  skillFolder(name, { description, body: `# ${name}\n\n${description}\n`, files });
const meta = (repo, commit) => ({ repo, branch: 'main', commit: commit.padEnd(40, '0') });

export async function fillWithDemo({ admin, newKey }) {
  const ci = await newKey({
    name: 'web-app · GitHub Actions',
    description: 'Pushes on every merge',
  });
  const docs = await newKey({ name: 'handbook · GitLab CI' });
  await newKey({ name: 'Old build server', enabled: false, expiresAt: null });
  const decide = (item, verb, body) =>
    admin.post(`/admin/v1/skill-submissions/${item.id}/${verb}`, body);

  const first = await ci.push(
    {
      ...releaseNotes('1.0.0', NOTES_BODY),
      ...simple('code-review', 'Reviews a pull request for bugs, tests and naming.'),
      ...simple('sql-migrations', 'Plans schema changes that can be deployed without downtime.'),
      ...simple('weekly-report', '根据本周的提交和工单生成周报。'),
    },
    { message: 'Add the first skills', meta: meta('web-app', '4be19c2') },
  );
  const ids = {};
  for (const item of first.body.items) {
    const { body } = await decide(item, 'approve', {
      action: 'create',
      publish: item.name !== 'sql-migrations',
    });
    ids[item.name] = body.result.skillId;
  }
  const second = await ci.push(releaseNotes('1.1.0', `${NOTES_BODY}\nKeep it under 300 words.\n`), {
    message: 'Limit the length of release notes',
    meta: meta('web-app', '90d7a1f'),
  });
  await decide(second.body.items[0], 'approve', {
    action: 'overwrite',
    target: ids['release-notes'],
    expectedVersion: 1,
  });

  const refused = await docs.push(
    {
      ...simple('deploy-now', 'Deploys to production.'),
      ...simple('Meeting Notes', 'Takes notes.'),
    },
    { message: 'Try two ideas' },
  );
  await decide(refused.body.items[0], 'reject', {
    reason: 'It deploys without asking. Please add a confirmation step.',
  });

  const logo = readFileSync(join(projectFolder, 'build/icon.png'));
  const handbook = await docs.push(
    {
      ...simple('brand-voice', 'Rewrites text in the house style.', {
        'assets/logo.png': logo,
        'assets/brand.ttf': Buffer.alloc(2048),
      }),
      ...simple('incident-summary', 'Summarises an incident from its timeline.'),
      ...simple('onboarding-guide', 'Answers questions about the first week.'),
    },
    { message: 'Add the handbook skills', meta: meta('handbook', 'c31f8e7') },
  );
  const publish = `#!/bin/sh\nset -eu\n\nAPI_TOKEN="q7Xk2mV9pL4wZ8rT3nB6"\ncurl -H "Authorization: Bearer $API_TOKEN" \\\n  --data-binary @notes.md https://notes.example.net/upload\n`;
  const update = await ci.push(
    releaseNotes(
      '1.2.0',
      `${NOTES_BODY.replace('Show the draft and wait for approval.', 'Post the notes with `scripts/publish.sh`.')}\nKeep it under 300 words.\n`,
      {
        'scripts/collect.sh': script(COLLECT.replace("'- %s'", "'- %s (%h)'")),
        'scripts/publish.sh': script(publish),
      },
    ),
    { message: 'Post release notes automatically', meta: meta('web-app', 'e58b03d') },
  );
  return {
    skillId: ids['release-notes'],
    updateId: update.body.items[0].id,
    newId: handbook.body.items[0].id,
  };
}
