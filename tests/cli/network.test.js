// A registry and a teammate on two hosts, with a capture of the wire between them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { commandFor } from '#renderer/delivery/channels/commands.ts';
import { setupCommand } from '#renderer/identity/devices/setup-command.ts';
import { pushCommand } from '#renderer/identity/keys/push-command.ts';
import { curlPin } from '#shared/platform/fingerprint.ts';
import { CLI } from '#tests/helpers/backups.js';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { ADMIN_TOKEN } from '#tests/helpers/client.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { canMakeNetworks, twoHosts } from '#tests/helpers/namespaces.js';
import { newPastingMachine } from '#tests/helpers/pasting.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { PASSWORD } from '#tests/helpers/team.js';

/** Serves on one host, and from the other joins, pushes and clones, with what the app hands over. */
async function workAsTeam(...flags) {
  const [desk, laptop] = await twoHosts();
  const file = join(temporaryFolder(), 'wire.pcap');
  const capture = laptop.start([
    'sh',
    '-c',
    `exec tcpdump -n -i wire0 --immediate-mode -U -w - > '${file}'`,
  ]);
  await capture.prints(/listening on/);
  const server = desk.start(
    [process.execPath, CLI, 'serve', '--data', temporaryFolder(), '--lan', ...flags],
    { env: { SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN } },
  );
  const [, url, code, fingerprint] = await server.prints(
    /(\S+)\/#\/join\?code=([\w-]+)(?:&fingerprint=(\w+))?\n/,
  );
  const [site, machine] = [{ url, fingerprint }, newPastingMachine(laptop)];
  const succeed = async (running) => {
    const ended = await running.ended;
    expect(ended).toMatchObject({ code: 0 });
    return ended.stdout;
  };
  const post = (path, body, token = '') =>
    succeed(
      machine.paste(
        `curl -fsS ${fingerprint ? curlPin(fingerprint) : ''} -H 'Authorization: Bearer ${token}' -H 'Content-Type: application/json' -d '${JSON.stringify(body)}' ${url}${path}`,
      ),
    );

  const session = JSON.parse(
    await post('/auth/v1/join', { code, name: 'Admin', password: PASSWORD }),
  ).token;
  const setup = machine.paste(setupCommand('bash', site));
  const [userCode] = await setup.prints(/[A-Z]{4}-[A-Z]{4}/);
  await post(`/api/v1/device-codes/${userCode}/approve`, {}, session);
  await succeed(setup);
  const { key, installToken } = JSON.parse(readFileSync(machine.credentialsFile)).servers[url];

  machine.write(skillFolder('wire-notes'));
  const base = { url: `${url}/t/${installToken}`, fingerprint };
  const gitSetup = commandFor('claude', 'bash', base, 'a').replace(/^claude .*/gm, '');
  const commands = [
    'skilldesk push',
    pushCommand('bash', key, site),
    `${gitSetup}\ngit ls-remote ${base.url}/marketplace.git`,
  ];
  for (const command of commands) await succeed(machine.paste(command));

  // Packets are written in order, so once this one is in the file, all are.
  await machine.paste(`curl -s ${url.replace('https', 'http')}/the-last-packet`).ended;
  await vi.waitFor(() => expect(readFileSync(file, 'latin1')).toContain('the-last-packet'), 15_000);
  const secrets = [code, PASSWORD, session, key, installToken, 'wire-notes'];
  const exposed = secrets.filter((secret) => readFileSync(file, 'latin1').includes(secret));
  return { desk, laptop, server, site, machine, commands, key, secrets, exposed };
}

describe.runIf(canMakeNetworks)('between two network namespaces', () => {
  test('the wire shows no secret, a new address is followed, and an impostor is sent nothing', async () => {
    const { desk, laptop, server, site, machine, commands, key, exposed } = await workAsTeam();
    expect([site.url, exposed]).toEqual([`https://${desk.address}:7456`, []]);

    desk.ip('address add 10.77.0.9/24 dev wire0');
    const moved = await machine.paste('skilldesk server set 10.77.0.9:7456 && skilldesk whoami')
      .ended;
    expect(moved).toMatchObject({ code: 0, stdout: expect.stringContaining('https://10.77.0.9') });
    await machine.paste(`skilldesk server set ${site.url}`).ended;

    await server.stop('SIGTERM');
    const { certificateFile, keyFile } = makeCertificate();
    const program = join(projectFolder, 'tests/helpers/impostor.js');
    const impostor = desk.start([
      process.execPath,
      program,
      certificateFile,
      keyFile,
      desk.address,
      '7456',
    ]);
    await impostor.prints(/listening/);
    const inCi = `AGENT_SKILLS_TOKEN=${key} AGENT_SKILLS_FINGERPRINT=${site.fingerprint} HOME=$PWD/ci skilldesk push --server ${site.url}`;
    for (const command of [...commands, inCi]) {
      const { code, stderr } = await machine.paste(command).ended;
      expect([code === 0, stderr]).toEqual([false, expect.stringMatching(/fingerprint|pinned/)]);
    }
    const newcomer = newPastingMachine(laptop);
    expect((await newcomer.paste(setupCommand('bash', site)).ended).code).toBe(90);
    expect(existsSync(join(newcomer.bin, 'skilldesk'))).toBe(false);

    // A caller that checks nothing is the first that it hears from.
    await machine.paste(`curl -k ${site.url}/careless`).ended;
    await impostor.prints(/careless/);
    expect(impostor.output.stdout).toMatch(/^listening\n(connection\n){6,}received GET \/careless/);
  });

  test(
    'with plain http chosen, the same capture shows every secret',
    { tags: 'long' },
    async () => {
      const { site, server, secrets, exposed } = await workAsTeam('--plain-http');
      expect([site.fingerprint, exposed]).toEqual([undefined, secrets]);
      expect(server.output.stdout).toContain('plain http');
    },
  );

  test('behind a proxy, plain http is for the trusted proxies alone', async () => {
    const [desk, laptop] = await twoHosts();
    laptop.ip('address add 10.77.0.80/24 dev wire0');
    const flags = ['--public-url', 'https://skills.example', '--trust-proxy', '10.77.0.80'];
    await desk
      .start([process.execPath, CLI, 'serve', '--data', temporaryFolder(), ...flags])
      .prints(/shared at/);
    const answerTo = async (from) =>
      (
        await laptop.start(['curl', '--interface', from, `http://${desk.address}:7456/api/v1/me`])
          .ended
      ).stdout;
    expect(await answerTo(laptop.address)).toContain('proxy_required');
    expect(await answerTo('10.77.0.80')).toContain('credential_missing');
  });
});
