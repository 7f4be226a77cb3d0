// Made-up repositories on a git server of their own, followed and then changed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { projectFolder } from '../helpers/folders.js';
import { serveGit } from '../helpers/git-host.js';
import { skillFolder } from '../helpers/skills.js';

const SOURCES = '/admin/v1/sources';
const FETCH = `import os, requests

token = os.environ["CHARTS_TOKEN"]
print(requests.get("https://api.example.com/charts", headers={"Authorization": token}).text)
`;

function skill(name, description, { line = '', ...files } = {}) {
  const folder = skillFolder(name, {
    description,
    body: `# ${name}\n\n${description}\n${line}`,
    files,
  });
  return Object.fromEntries(Object.entries(folder).map(([path, file]) => [`skills/${path}`, file]));
}

const charts = (files) =>
  skill('charts', 'Draws charts from a table. Use when numbers need a picture.', {
    'scripts/fetch.py': FETCH,
    ...files,
  });
const COLLECTION = {
  LICENSE: readFileSync(join(projectFolder, 'LICENSE')),
  ...charts(),
  ...skill('slides', 'Builds a slide deck from an outline.'),
  ...skill('spreadsheets', 'Reads and writes spreadsheets, with their formulas.'),
  ...skill('web-scraper', 'Collects tables from web pages.'),
  ...skill('translations', 'Translates interface texts, and keeps their placeholders.'),
};

export async function fillSources({ admin, home, key }, atEnd = onTestFinished) {
  const host = await serveGit(join(home, 'git-host'));
  atEnd(host.close);

  const repository = host.add(COLLECTION, 'office-skills');
  const include = ['charts', 'slides', 'web-scraper'];
  const { body: source } = await admin.post(SOURCES, {
    url: repository.url,
    name: 'acme/office-skills',
    include,
  });
  const ids = {};
  for (const { id, name } of source.arrived) {
    const { body } = await admin.post(`/admin/v1/skill-submissions/${id}/approve`, {
      action: 'create',
      publish: true,
    });
    ids[name] = body.result.skillId;
  }
  repository.commit(charts({ line: '\nLabel both axes.\n' }), {
    message: 'Label both axes',
    author: 'Docs team',
  });
  repository.commit(charts({ line: '\nLabel both axes, and start bars at zero.\n' }), {
    message: 'Start bars at zero',
    author: 'Design team',
  });
  repository.commit(
    { 'skills/web-scraper': null, ...skill('diagrams', 'Draws diagrams from a description.') },
    { message: 'Remove web-scraper, which ran what pages told it to', author: 'Security team' },
  );
  const { body: synced } = await admin.post(`${SOURCES}/${source.id}/sync`);

  const closed = host.add(skill('expenses', 'Files an expense report.'), 'finance');
  const { body: failing } = await admin.post(SOURCES, {
    url: closed.url,
    name: 'acme/finance',
    skip: ['expenses'],
  });
  host.tokens.set(closed.name, 'a-new-token');
  await admin.post(`${SOURCES}/${failing.id}/sync`);

  const unfollowed = host.add(
    { ...COLLECTION, vendor: { submodule: '1'.repeat(40) } },
    'more-skills',
  );
  await key.post('/skills/registry/v1/source-requests', {
    url: unfollowed.url,
    include: ['spreadsheets'],
    note: 'For the quarterly figures.',
  });
  const { body: declined } = await admin.post('/api/v1/source-requests', {
    url: 'example/deploy-skills',
  });
  await admin.post(`/admin/v1/source-requests/${declined.id}/decline`, {
    reason: 'It deploys without asking.',
  });

  return {
    sourceId: source.id,
    failingSourceId: failing.id,
    upstreamItemId: synced.arrived[0].id,
    removedSkillId: ids['web-scraper'],
    unfollowedUrl: unfollowed.url,
  };
}
