import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MB, TRANSFER_LIMITS } from '#shared/platform/limits.ts';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { openRequest } from '#tests/helpers/raw-request.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { KEYS, outcomeOf, pushSkill, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { ACCOUNTS, addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { url, admin, newKey } = registry;
const { largeUploads: uploads, downloads } = TRANSFER_LIMITS;
/** Far more than the system takes off a sender's hands. */
const LARGE = Buffer.alloc(19 * MB);

async function publishLarge(where) {
  const name = uniqueName();
  const { id } = await (
    await publisherOf(where)
  )(name, { 'SKILL.md': skillMd(name), 'large.bin': LARGE });
  return { name, path: `/api/v1/skills/${id}/file?path=large.bin` };
}
const large = await publishLarge(registry);

/** An upload that says it is large, and sends nothing. */
function stallUpload(address, { token }) {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'multipart/form-data; boundary=edge',
    'content-length': 40 * MB,
    expect: '100-continue',
  };
  const upload = {
    ...openRequest(address + SUBMISSIONS, { method: 'POST', headers }),
    isLetIn: false,
  };
  upload.request.on('continue', () => (upload.isLetIn = true));
  return upload;
}

/** A download that nobody reads, until the test resumes its `response`. */
function stallDownload(address, { token }, body) {
  const headers = {
    authorization: `Bearer ${token}`,
    accept: 'application/json, text/event-stream',
    ...(body && { 'content-type': 'application/json' }),
  };
  const request = httpRequest(address, { agent: false, method: body ? 'POST' : 'GET', headers });
  let isReading = false;
  const ended = new Promise((resolve) => {
    request.on('error', () => resolve(false));
    request.on('response', (response) => {
      download.response = response.on('error', () => undefined);
      response.on('close', () => resolve(response.complete));
      if (isReading) response.resume();
    });
  });
  const download = {
    /** Resolves to whether all of it came. */
    read() {
      isReading = true;
      download.response?.resume();
      return ended;
    },
  };
  request.end(body && JSON.stringify(body));
  onTestFinished(() => void request.destroy());
  return download;
}

const times = (count, make) => Array.from({ length: count }, make);
const countOf = (all, key) => expect.poll(() => all.filter((one) => one[key]).length);

test('one key’s stalled uploads hold only its share, and end when it is deleted', async () => {
  const [slow, other] = [await newKey(), await newKey()];
  const stalled = times(6, () => stallUpload(url, slow));
  await countOf(stalled, 'isLetIn').toBe(uploads.credential);
  const next = stallUpload(url, other);
  await once(next.request, 'continue');
  expect((await pushSkill(other, uniqueName())).status).toBe('pending');
  await countOf(stalled, 'isLetIn').toBe(uploads.credential);

  await admin.delete(`${KEYS}/${slow.id}`);
  const answers = await Promise.all(stalled.map(({ answer }) => answer));
  expect(answers.map(outcomeOf)).toEqual(Array(6).fill([401, 'credential_invalid']));
});

test('a small push passes while several keys hold every place', async () => {
  const keys = await Promise.all(times(uploads.all + 1, () => newKey()));
  const stalled = keys.flatMap((key) => times(2, () => stallUpload(url, key)));
  await countOf(stalled, 'isLetIn').toBe(uploads.all);
  expect((await pushSkill(await newKey(), uniqueName())).status).toBe('pending');
});

test('a member’s unread downloads hold only their share, and the rest come as those are read', async () => {
  const [member, other] = [await addPerson(registry), await addPerson(registry)];
  const stalled = times(8, () => stallDownload(url + large.path, member));
  await countOf(stalled, 'response').toBe(downloads.credential);
  expect((await other.get(large.path)).body.equals(LARGE)).toBe(true);
  expect((await member.get('/api/v1/me')).status).toBe(200);
  await countOf(stalled, 'response').toBe(downloads.credential);
  expect(await Promise.all(stalled.map(({ read }) => read()))).toEqual(Array(8).fill(true));
});

test('more tokens do not multiply an account’s share, over MCP either', async () => {
  const member = await addPerson(registry);
  const tokens = await Promise.all(times(3, () => newInstaller(url, member)));
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'read_skill', arguments: { name: large.name, path: 'large.bin' } },
  };
  const stalled = tokens.flatMap((token) =>
    times(3, () => stallDownload(`${url}/mcp`, token, call)),
  );
  await countOf(stalled, 'response').toBe(downloads.account);
  expect((await admin.get(large.path)).status).toBe(200);
  await countOf(stalled, 'response').toBe(downloads.account);

  await admin.patch(`${ACCOUNTS}/${member.id}`, { status: 'disabled' });
  expect(await Promise.all(stalled.map(({ read }) => read()))).toEqual(Array(9).fill(false));
});

test('what moves too slowly is ended, and gives up its place', async () => {
  const impatient = await startRegistry({ transferTickMs: 10 });
  const [{ path }, member] = [await publishLarge(impatient), await addPerson(impatient)];
  const upload = stallUpload(impatient.url, await impatient.newKey());
  const trickle = setInterval(() => upload.request.write('-'), 5);
  onTestFinished(() => clearInterval(trickle));

  // Several requests on one connection, of which only the first ever gets to send.
  const { host, port } = new URL(impatient.url);
  const pipelined = connect(port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void pipelined.destroy());
  pipelined.write(
    `GET ${path} HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${member.token}\r\n\r\n`.repeat(
      5,
    ),
  );
  await once(pipelined, 'readable');

  expect((await member.get(path)).body.length).toBe(LARGE.length);
  expect(outcomeOf(await upload.answer)).toEqual([408, 'upload_too_slow']);
});
