import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { LIMITS, MB } from '#shared/platform/limits.ts';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { openRequest } from '#tests/helpers/raw-request.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { KEYS, outcomeOf, pushSkill } from '#tests/helpers/review.js';
import { skillFolder, zipOf } from '#tests/helpers/skills.js';

const { url, admin, newKey } = await shareRegistry();
const zip = await zipOf(skillFolder('notes'));
const file = new Blob([zip]);
const HEAD = Buffer.from(
  '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n',
);
const FORM = Buffer.concat([HEAD, zip, Buffer.from('\r\n--edge--\r\n')]);
const INVITE_ME = { expect: '100-continue' };

const startUpload = (token, headers) =>
  openRequest(url + SUBMISSIONS, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'multipart/form-data; boundary=edge',
      ...headers,
    },
  });

function sendForm(key, fields) {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  return key.post(SUBMISSIONS, form);
}

test.for([
  ['an unknown key', 'sk_pub_unknown', MB, 401, 'credential_invalid'],
  ['too many bytes', (await newKey()).token, 60 * MB, 413, 'package_too_large'],
])('%s is refused before any of the body is sent', async ([, token, length, ...outcome]) => {
  for (const headers of [{}, INVITE_ME]) {
    const { request, answer } = startUpload(token, { 'content-length': length, ...headers });
    const invited = vi.fn();
    request.on('continue', invited);
    expect(outcomeOf(await answer)).toEqual(outcome);
    expect(invited).not.toHaveBeenCalled();
  }
});

test('an upload of unstated length is taken, and is stopped at the limit', async () => {
  const { token } = await newKey();
  const small = startUpload(token);
  small.request.end(FORM);
  expect((await small.answer).body.status).toBe('pending');

  const endless = startUpload(token);
  endless.request.write(Buffer.concat([HEAD, Buffer.alloc(LIMITS.zipBytes + 1024)]));
  expect(outcomeOf(await endless.answer)).toEqual([413, 'package_too_large']);
});

test.for([
  ['before the file', 0],
  ['inside the file', HEAD.length + 20],
  ['just before the end', FORM.length - 4],
])('uploads interrupted %s leave no submission, and free their turns', async ([, length]) => {
  const key = await newKey();
  for (let attempt = 0; attempt < 5; attempt += 1) {
    const { request } = startUpload(key.token, { 'content-length': FORM.length, ...INVITE_ME });
    await once(request, 'continue');
    await new Promise((resolve) => request.write(FORM.subarray(0, length), resolve));
    request.destroy();
  }
  const { submissionId } = await pushSkill(key, 'other');
  expect((await key.get(SUBMISSIONS)).body.data).toMatchObject([{ id: submissionId }]);
});

test('a key that is disabled during the upload pushes nothing', async () => {
  const key = await newKey();
  const { request, answer } = startUpload(key.token, INVITE_ME);
  await once(request, 'continue');
  await admin.patch(`${KEYS}/${key.id}`, { enabled: false });
  request.end(FORM);
  expect(outcomeOf(await answer)).toEqual([401, 'key_disabled']);
});

test.for([
  ['no file', [['message', 'Hi']], 'upload_malformed'],
  ['a path in place of the file', [['file', 'skills.zip']], 'upload_malformed'],
  ['another field name', [['zip', file]], 'upload_malformed'],
  [
    'two files',
    [
      ['file', file],
      ['file', file],
    ],
    'upload_malformed',
  ],
  [
    'meta that lost its quotes',
    [
      ['file', file],
      ['meta', '{repo:app}'],
    ],
    'upload_meta_invalid',
  ],
  [
    'meta that is a list',
    [
      ['meta', '[]'],
      ['file', file],
    ],
    'upload_meta_invalid',
  ],
  [
    'meta nested without end',
    [
      ['file', file],
      ['meta', `{"a":${'['.repeat(3000)}${']'.repeat(3000)}}`],
    ],
    'upload_meta_too_deep',
  ],
])('a form with %s is refused', async ([, fields, code]) => {
  const key = await newKey();
  expect(outcomeOf(await sendForm(key, fields))).toEqual([400, code]);
  expect((await key.get(SUBMISSIONS)).body.data).toEqual([]);
});

test('fields may be empty and come in any order', async () => {
  const { body } = await sendForm(await newKey(), [
    ['meta', ''],
    ['message', ''],
    ['file', file],
  ]);
  expect(body).toMatchObject({ status: 'pending', message: '', meta: {} });
});

test('dryRun as a form field is no real push', async () => {
  const answer = await sendForm(await newKey(), [
    ['file', file],
    ['dryRun', '1'],
  ]);
  expect([answer.status, answer.body.error?.message]).toEqual([
    400,
    expect.stringContaining('?dryRun=1'),
  ]);
});

test.for(['application/zip', 'application/json', 'application/x-www-form-urlencoded'])(
  'a bare body of type %s is told to be a form',
  async (type) => {
    const { request, answer } = startUpload((await newKey()).token, { 'content-type': type });
    request.end('{}');
    expect((await answer).body.error.message).toContain('multipart/form-data');
  },
);
