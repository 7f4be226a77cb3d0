import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { newMachine } from '#tests/helpers/machine.js';
import { programOf, stepsOf } from '#tests/helpers/mcp.js';
import { LONG_ID, toolNamed } from '#tests/mcp-servers/answers.js';
import { EVERYTHING } from '#tests/mcp-servers/everything.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const { run, start } = newMachine();

test('a command that works', async () => {
  const { code, stdout } = await run(['mcp', 'test', '--', process.execPath, EVERYTHING, 'stdio']);
  expect(stdout).toMatch(
    /✓ Protocol version +\d+ ms {2}2025-11-25\n✓ Listing +\d+ ms {2}\d+ tools\n/,
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining('Stateless generation: not spoken')]);
});

test('a long whole number is printed with all its digits', async () => {
  const { command, args } = programOf('long').fields;
  const { stdout } = await run(['mcp', 'test', '--json', '--', command, ...args]);
  expect(stdout).toContain(`"maximum": ${LONG_ID}`);
});

test('a command that fails shows its stderr and exit code, without its secret', async () => {
  const { command, args } = programOf('crash').fields;
  const { code, stdout } = await run(['mcp', 'test', '-e', 'API_KEY', '--', command, ...args], {
    env: { API_KEY: 'hunter22' },
  });
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/✗ Protocol[^]*exit code 3[^]*the key \*{8} is not valid/),
  ]);
});

test('an https address, with a header, as JSON and as text that cannot move the cursor', async () => {
  const { certificateFile, keyFile } = makeCertificate();
  const tls = { cert: readFileSync(certificateFile), key: readFileSync(keyFile) };
  const { url, received } = await serveScripted({
    tls,
    'tools/list': () => ({ tools: [toolNamed('a\u001b[2J')] }),
  });
  const test = (...flags) =>
    run(['mcp', 'test', url, '-H', 'X-Key: a:b', ...flags], {
      env: { NODE_EXTRA_CA_CERTS: certificateFile },
    });

  const report = JSON.parse((await test('--json')).stdout);
  expect(stepsOf(report)).toBe('address connection tls authorization protocol listing');
  expect([report.tools[0].warnings[0].reason, received[0].headers['x-key']]).toEqual([
    'name-invalid',
    'a:b',
  ]);
  expect((await test()).stdout).toContain('! a\\u001b[2J: The name');
});

test('Ctrl+C ends the program too, and a command without -- is a usage error', async () => {
  const { fields, alive } = programOf('hang');
  const running = start(['mcp', 'test', '--', fields.command, ...fields.args]);
  await expect.poll(alive).toHaveLength(1);
  expect([(await running.stop('SIGINT')).code, alive()]).toEqual([1, []]);
  expect(await run(['mcp', 'test', 'node', 'server.js'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('put -- before'),
  });
});
