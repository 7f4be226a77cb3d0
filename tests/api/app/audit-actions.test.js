import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUDIT_ACTIONS } from '#shared/app/contract.ts';
import { BACKUPS } from '#tests/helpers/backups.js';
import { clientOf, SUBMISSIONS } from '#tests/helpers/client.js';
import { COMPUTER, startComputer } from '#tests/helpers/computer.js';
import { authorOf } from '#tests/helpers/drafts.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { addServer, programOf } from '#tests/helpers/mcp.js';
import { PROMPTS, STYLES } from '#tests/helpers/own-library.js';
import { addProfile, TRIGGER_RUNS, TRIGGERS } from '#tests/helpers/playground.js';
import { INSTALL_TOKENS, newInstaller } from '#tests/helpers/published.js';
import { KEYS, pushSkill, reviewerOf, SKILLS } from '#tests/helpers/review.js';
import { ACCOUNTS, addMachine, addPerson, PASSWORD, startSharing } from '#tests/helpers/team.js';
import { toolNamed } from '#tests/mcp-servers/answers.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';
import { serveModel } from '#tests/model-servers/server.js';

/** A feature may check its actions in a test of its own, by naming them there. */
function isTestedElsewhere(action) {
  return globSync(join(projectFolder, 'tests/api/*/*.test.js')).some((file) =>
    readFileSync(file, 'utf8').includes(`'${action}'`),
  );
}

async function review({ admin, newKey }) {
  const key = await newKey();
  const item = await pushSkill(key, 'vague', { body: 'https://a.example' });
  const [finding] = (await reviewerOf(admin).diff(item)).checks;
  const accepted = '/admin/v1/accepted-findings';
  const { id } = (await admin.post(accepted, { skill: 'vague', finding, note: 'Ours' })).body;
  await admin.delete(`${accepted}/${id}`);
  await reviewerOf(admin).reject(item, 'Too vague');
  await reviewerOf(admin).remove(item);
  await key.delete(`${SUBMISSIONS}/${(await pushSkill(key, 'oops')).submissionId}`);
  await admin.patch(`${KEYS}/${key.id}`, { enabled: false });
  await admin.delete(`${KEYS}/${key.id}`);
  await admin.patch('/admin/v1/settings', { maxPendingItems: 9 });
}

async function library({ admin, publish, install, remove, post }) {
  const { id, path, recall } = await publish('notes');
  await install('notes', '.roo/skills/notes');
  await post(`kept/${(await remove('.roo/skills/notes')).body.kept.id}/restore`);
  await admin.delete(`${COMPUTER}/kept/${(await remove('.roo/skills/notes')).body.kept.id}`);
  await recall();
  await admin.delete(`${path}/versions/1/recall`);
  await authorOf(admin).addVersion({ id }, { 'more.md': 'More' });
  await admin.post(`${path}/restore`, { version: 1 });
  await admin.patch(path, { starter: true });
  await admin.post(`${SKILLS}/${(await publish('other')).id}/move`, { before: id });
  await admin.delete(path);
  await admin.post(`${path}/untrash`);
  await admin.delete(path);
  await admin.delete('/admin/v1/skill-trash');
}

async function team(registry) {
  const { url, admin } = registry;
  const [anyone, member] = [clientOf(url), await addPerson(registry)];
  const makeAndDelete = async (path, change) => {
    const one = `${path}/${(await admin.post(path, { name: 'One' })).body.id}`;
    await change?.(one);
    await admin.delete(one);
  };
  await startSharing(admin);
  for (const password of ['wrong', PASSWORD]) {
    await anyone.post('/auth/v1/sign-in', { name: member.name, password });
  }
  await member.post('/api/v1/me/password', { current: PASSWORD, password: `${PASSWORD}!` });
  await admin.post(`${ACCOUNTS}/${member.id}/reset-link`);
  await admin.patch(`${ACCOUNTS}/${member.id}`, { role: 'admin' });
  await makeAndDelete(ACCOUNTS);
  await makeAndDelete('/admin/v1/invites');
  await makeAndDelete('/api/v1/me/tokens');
  await makeAndDelete('/admin/v1/workspaces', async (path) => {
    await admin.patch(path, { name: 'Two' });
    for (const method of ['put', 'delete']) await admin[method](`${path}/members/${member.id}`);
  });
  await admin.delete(`${INSTALL_TOKENS}/${(await newInstaller(url, admin)).id}`);
  await addMachine(url, admin);
  const { user_code } = (await anyone.post('/auth/v1/device/code', { machine: 'other' })).body;
  await admin.post(`/api/v1/device-codes/${user_code}/deny`);
}

async function webhooks({ url, admin, services }) {
  const path = `/admin/v1/webhooks/${(await admin.post('/admin/v1/webhooks', { name: 'Hook', url })).body.id}`;
  await admin.post(`${path}/test`);
  await services.runner.runDue();
  await services.runner.stop();
  const [job] = (await admin.get('/admin/v1/jobs?jobType=webhook.deliver')).body.data;
  for (const action of ['retry', 'cancel']) await admin.post(`/admin/v1/jobs/${job.id}/${action}`);
  await admin.patch(path, { enabled: false });
  await admin.delete(path);
}

async function servers({ admin }) {
  const scripted = await serveScripted();
  const server = await addServer(admin, { url: scripted.url });
  await server.sync();
  await server.patch({ enabled: true });
  await server.call('echo');
  scripted.answers['tools/list'] = () => ({ tools: [toolNamed('other')] });
  await server.sync();
  await server.post('/accept', { digest: (await server.get('/review')).digest });
  const program = await addServer(admin, programOf('plain').fields);
  await server.post('/move', { after: program.id });
  await admin.delete(server.path);
}

async function entries({ admin }) {
  for (const [path, fields] of [
    [PROMPTS, { content: 'Sum up.' }],
    [STYLES, {}],
  ]) {
    const add = async (name) => (await admin.post(path, { name, ...fields })).body.id;
    const [one, two] = [await add('One'), await add('Two')];
    await admin.patch(`${path}/${one}`, { enabled: false });
    await admin.post(`${path}/${one}/move`, { after: two });
    await admin.delete(`${path}/${one}`);
  }
}

async function models({ admin, publish, services }) {
  const { path } = await addProfile(admin, await serveModel());
  await admin.patch(path, { forMembers: false });
  const { id } = await publish('tried');
  await admin.put(`${TRIGGERS}/tried`, {
    cases: [{ message: 'Hi', shouldLoad: false }],
    revision: 0,
  });
  await admin.post(TRIGGER_RUNS, { source: { kind: 'published', id } });
  await services.runner.runDue();
  await admin.delete(path);
}

async function backups({ admin, services }) {
  await admin.patch(BACKUPS, { keep: 3 });
  await admin.post('/admin/v1/export', { folder: temporaryFolder() });
  await admin.post(BACKUPS);
  await services.runner.runDue();
}

test('every action that the log declares is recorded when it happens', async () => {
  const registry = await startComputer();
  for (const work of [review, library, team, servers, entries, models, backups, webhooks]) {
    await work(registry);
  }
  const { data } = (await registry.admin.get('/admin/v1/audit?limit=200')).body;
  const recorded = new Set(data.map(({ action }) => action));
  const unrecorded = Object.keys(AUDIT_ACTIONS).filter((action) => !recorded.has(action));
  const untested = unrecorded.filter((action) => !isTestedElsewhere(action));
  expect(untested, 'Check these actions, by name, in their feature’s API test').toEqual([]);
});
