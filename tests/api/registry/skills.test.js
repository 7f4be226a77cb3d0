import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf, pushSkill, reviewerOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);
const key = await newKey();
const files = {
  'page.html': '<script>alert(1)</script>',
  'logo.svg': '<svg/>',
  '说明 100%.md': 'A',
};
const notes = await review.addSkill(key, { files }, 'notes');
await review.overwrite(await pushSkill(key, 'notes', { body: 'Second.\n' }), notes.id, 1);
const skill = `${SKILLS}/${notes.id}`;

test('publishing points at a version, or at none', async () => {
  const published = async (action, body) =>
    (await admin.post(`${skill}/${action}`, body)).body.publishedVersion;
  expect(await published('publish', { version: 1 })).toBe(1);
  expect(await published('unpublish')).toBe(null);
  expect((await admin.get(`${SKILLS}?published=1`)).body.data).toEqual([]);
  expect(await published('publish')).toBe(1);
  expect(await published('publish', { version: 2 })).toBe(2);
  expect(outcomeOf(await admin.post(`${skill}/publish`, { version: 3 }))).toEqual([
    404,
    'version_not_found',
  ]);
});

test.for([
  ['', 2, 'Second.\n'],
  ['?version=', 2, 'Second.\n'],
  ['?version=1', 1, undefined],
])('export%s is a zip of version %i', async ([query, version, body]) => {
  const answer = await admin.get(`${skill}/export${query}`);
  expect(answer.headers.get('content-disposition')).toContain(`notes-v${version}.zip`);
  const zip = await JSZip.loadAsync(answer.body);
  expect(await zip.file('SKILL.md').async('string')).toBe(skillMd('notes', { body }));
});

test('a diff is against the version before', async () => {
  const { body } = await admin.get(`${skill}/diff`);
  expect([body.from, body.to]).toEqual([1, 2]);
  expect(body.files[0].patch).toContain('-Do it.\n+Second.');
});

test.for([
  [`${SKILLS}/sk_none`, 'skill_not_found'],
  [`${skill}/versions/9`, 'version_not_found'],
  [`${skill}/versions/latest`, 'version_not_found'],
  [`${skill}/export?version=9`, 'version_not_found'],
  [`${skill}/file?path=page.html`, 'file_not_found'],
  [`${skill}/file?path=../skilldesk.db`, 'file_not_found'],
])('what does not exist is a 404 (%#)', async ([path, code]) => {
  expect(outcomeOf(await admin.get(path))).toEqual([404, code]);
});

test.for(Object.entries(files))('%s is only ever a download', async ([path, content]) => {
  for (const route of [`${skill}/file?version=1&`, `${ITEMS}/${notes.item.id}/file?`]) {
    const { headers, body } = await admin.get(`${route}path=${encodeURIComponent(path)}`);
    expect(body.toString()).toBe(content);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment/),
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
  }
});
