import { afterAll } from 'vitest';
import { addOwn, allowHosts } from '#tests/helpers/own-library.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

export async function addRows({ admin }) {
  const mcp = await serveScripted({}, afterAll);
  await allowHosts(admin, mcp);
  const servers = [];
  for (const name of ['one', 'two', 'three']) {
    for (const kind of ['skills', 'prompts']) await addOwn(admin, kind, { name });
    servers.push(await addOwn(admin, 'servers', { name, url: mcp.url }));
    await admin.post(`${servers[0].path}/calls`, {
      tool: 'echo',
      arguments: {},
      confirmed: true,
      wait: true,
    });
  }
  return { 'library/mcp': servers[0].id };
}
