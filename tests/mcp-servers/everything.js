import { join } from 'node:path';
import { startNode } from '#tests/helpers/commands.js';
import { projectFolder } from '#tests/helpers/folders.js';

export const EVERYTHING = join(
  projectFolder,
  'node_modules/@modelcontextprotocol/server-everything/dist/index.js',
);

/** The reference server, until the test ends. Resolves to the fields that add it, and its process. */
export async function startEverything(transport) {
  if (transport === 'stdio') {
    return { fields: { command: process.execPath, args: [EVERYTHING, 'stdio'] } };
  }
  const [mode, path] = transport === 'sse' ? ['sse', '/sse'] : ['streamableHttp', '/mcp'];
  const running = startNode([
    '-r',
    join(import.meta.dirname, 'loopback-only.cjs'),
    EVERYTHING,
    mode,
  ]);
  const [, port] = await running.prints(/^port (\d+)/m);
  return { ...running, fields: { url: `http://127.0.0.1:${port}${path}` } };
}
