import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { COMPUTER, startComputer } from '#tests/helpers/computer.js';
import { readTree } from '#tests/helpers/disk.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { newInstaller } from '#tests/helpers/published.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { hooksOf, pluginPublisherOf, toolkit } from '#tests/helpers/toolkit.js';
import { json } from '#tests/helpers/plugins.js';

test('the owner installs what was shown, and no hook arrives by itself', async () => {
  const computer = await startComputer({ '.codex/AGENTS.md': 'Mine' });
  const { admin, post, read, reasons, install } = computer;
  const [publish, goal] = [await pluginPublisherOf(computer), { name: 'kit', agents: ['codex'] }];
  const preview = async () => (await post('plugins/preview', goal)).body;
  const installed = async () => (await admin.get(`${COMPUTER}/plugins`)).body.installed;
  const jobsEnded = () => computer.services.runner.runDue();

  await publish(toolkit('kit', { 'hooks/hooks.json': hooksOf('true') }));
  expect(outcomeOf(await post('plugins', goal))).toEqual([409, 'plugin_needs_consent']);
  const { fingerprint: stale, programs } = await preview();
  expect(programs).toContainEqual({ kind: 'hook', name: 'SessionStart', runs: 'true' });
  const { path } = await publish(toolkit('kit'));
  expect(outcomeOf(await post('plugins', { ...goal, seen: stale }))[1]).toBe(
    'install_changed_meanwhile',
  );
  await post('plugins', { ...goal, seen: (await preview()).fingerprint });
  expect(await reasons()).toEqual({ '.agents/skills/minutes': 'of-plugin' });
  expect((await admin.get(`${path}/installs`)).body.data).toMatchObject([{ version: 2 }]);
  await computer.publish('minutes');
  expect(outcomeOf(await install('minutes', '.agents/skills/minutes'))[1]).toBe(
    'install_is_of_plugin',
  );

  await admin.patch(COMPUTER, { autoUpdate: true });
  const third = await publish(toolkit('kit', { 'rules/style.md': 'Newer' }));
  await jobsEnded();
  expect(read('.codex')['AGENTS.md']).toContain('Newer');
  const fourth = await publish(toolkit('kit', { 'hooks/hooks.json': hooksOf('date') }));
  await jobsEnded();
  expect(await installed()).toMatchObject([{ version: 3, servedVersion: 4, isOutdated: true }]);
  expect(read('.codex')['hooks.json']).not.toContain('date');

  await third.recall();
  expect(await installed()).toMatchObject([{ recallReason: 'It leaks' }]);
  await fourth.recall();
  await jobsEnded();
  expect(await installed()).toMatchObject([{ version: 2, recallReason: null }]);
  await post('plugins', { ...goal, agents: [] });
  expect([await installed(), read('.codex')]).toEqual([[], { 'AGENTS.md': 'Mine' }]);
});

test('the marketplace serves plugins byte for byte, and adds only the manifests that they lack', async () => {
  const computer = await startComputer();
  const publish = await pluginPublisherOf(computer);
  const kit = toolkit('kit', { '.gitattributes': '* text=auto\n', 'notes.txt': 'a\r\nb\n' });
  const $schema = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';
  const portable = {
    'plugin.json': json({ $schema, name: 'portable', description: 'Portable.' }),
    'mcp.json': json({ mcpServers: { web: { type: 'streamable-http', url: 'https://a.test' } } }),
    'skills/a/SKILL.md': skillMd('a'),
  };
  await computer.publish('twin');
  for (const files of [kit, portable, toolkit('twin')]) await publish(files);

  const [installer, clone] = [await newInstaller(computer.url, computer.admin), temporaryFolder()];
  const address = `${installer.base}/marketplace.git`;
  await promisify(execFile)('git', ['-c', 'core.autocrlf=true', 'clone', address, clone]);
  const served = (name) => readTree(join(clone, 'plugins', name));
  const added = expect.any(String);
  expect(served('kit')).toEqual({ ...kit, '.cursor-plugin/plugin.json': added });
  expect(served('portable')).toEqual({ ...portable, '.claude-plugin/plugin.json': added });
  expect(JSON.parse(served('portable')['.claude-plugin/plugin.json']).mcpServers).toBe(
    './mcp.json',
  );
  expect(Object.keys(served('twin'))).toContain('skills/twin/SKILL.md');
  expect(JSON.parse(served('twin-plugin')['.codex-plugin/plugin.json']).name).toBe('twin-plugin');

  const index = await (await fetch(`${installer.base}/.well-known/agent-skills/index.json`)).json();
  expect(index.skills.map(({ name }) => name)).toEqual(['twin']);
});
