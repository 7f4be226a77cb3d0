import { addPerson } from './team.js';

export const PROMPTS = '/admin/v1/prompts';
export const STYLES = '/admin/v1/image-styles';
export const OWN = {
  skills: '/api/v1/library/skills',
  prompts: '/api/v1/library/prompts',
  servers: '/api/v1/library/mcp-servers',
};

/** The least that each kind needs beside a name. Nothing ever connects to this address. */
export const LEAST = {
  skills: { description: 'Use for notes.', instructions: 'Take notes.\n' },
  prompts: { content: 'Sum up {{topic}}.' },
  servers: { url: 'https://tools.invalid/mcp' },
};

/** The body of an answer that must not be a failure. */
export async function bodyOf(answer) {
  const { body } = await answer;
  if (body.error) throw new Error(body.error.message);
  return body;
}

/** Adds to a library, and resolves to the item with its path. */
export async function addOwn(client, kind, fields) {
  const item = await bodyOf(client.post(OWN[kind], { name: 'notes', ...LEAST[kind], ...fields }));
  return { ...item, path: `${OWN[kind]}/${item.id}` };
}

export async function copyOwn(client, kind, { id: sourceId }, fields) {
  const { item, leftBehind } = await bodyOf(
    client.post(`${OWN[kind]}/copy`, { sourceId, ...fields }),
  );
  return { ...item, leftBehind, path: `${OWN[kind]}/${item.id}` };
}

let workspaces = 0;

/** Two members of a new workspace, and someone outside it. */
export async function addTeam(registry, name = `Workspace ${++workspaces}`) {
  const { admin } = registry;
  const [author, colleague, outsider] = await Promise.all([1, 2, 3].map(() => addPerson(registry)));
  const { id: workspaceId } = await bodyOf(admin.post('/admin/v1/workspaces', { name }));
  const path = `/admin/v1/workspaces/${workspaceId}`;
  for (const { id } of [author, colleague]) await admin.put(`${path}/members/${id}`);
  const expel = ({ id }) => admin.delete(`${path}/members/${id}`);
  return { author, colleague, outsider, workspaceId, path, expel };
}

/** Lets the servers in libraries reach these loopback servers, and nothing else that is private. */
export function allowHosts(admin, ...servers) {
  const memberHosts = servers.map(({ url }) => new URL(url).host);
  return bodyOf(admin.patch('/admin/v1/settings', { memberHosts }));
}
