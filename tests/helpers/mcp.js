import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder, temporaryFolder } from './folders.js';

export const SERVERS = '/admin/v1/mcp-servers';

let count = 0;

/** Adds a server, confirms its command if it has one, and resolves to ways of using it. */
export async function addServer(client, fields) {
  const { body } = await client.post(SERVERS, { name: `Server ${++count}`, ...fields });
  if (body.error) throw new Error(body.error.message);
  const path = `${SERVERS}/${body.id}`;
  if (body.command) {
    await client.post(`${path}/confirm-command`, { command: body.command, args: body.args });
  }

  const get = async (rest = '') => (await client.get(path + rest)).body;
  const post = async (rest, sent) => (await client.post(path + rest, sent)).body;
  return {
    id: body.id,
    path,
    get,
    post,
    patch: async (changes) => (await client.patch(path, changes)).body,
    sync: () => post('/sync'),
    diagnose: async (query = '') => (await post(`/connection${query}`)).diagnosis,
    call: (tool, args, more) =>
      post('/calls', { tool, arguments: args, confirmed: true, wait: true, ...more }),
  };
}

/** Such as "address connection authorization!", where the mark is on the step that failed. */
export function stepsOf({ steps }) {
  const marks = { passed: '', failed: '!' };
  return steps
    .flatMap(({ name, status }) => (status in marks ? name + marks[status] : []))
    .join(' ');
}

/** The fields for one mode of the test program, and which of its processes were started and still live. */
export function programOf(mode) {
  const pidFile = join(temporaryFolder(), 'pids');
  const started = () =>
    existsSync(pidFile) ? readFileSync(pidFile, 'utf8').trim().split('\n').map(Number) : [];
  const fields = {
    command: process.execPath,
    args: [join(projectFolder, 'tests/mcp-servers/program.mjs'), mode, pidFile],
  };
  return { fields, started, alive: () => started().filter(isAlive) };
}

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container nothing may collect an orphan that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
