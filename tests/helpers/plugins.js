import { skillMd } from './skills.js';

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const hooksOf = (command, { event = 'PreToolUse', matcher = 'Bash' } = {}) =>
  json({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] } });

/** The files of a plugin with one part of each usual type. `files` adds to them, and null removes. */
export function pluginFiles(name, files = {}) {
  const all = {
    '.claude-plugin/plugin.json': json({ name, description: `Tools for ${name}.` }),
    [`skills/${name}/SKILL.md`]: skillMd(name),
    'commands/ship.md': '---\ndescription: Ships a release\n---\nTag the commit.\n',
    'agents/critic.md': '---\nname: critic\ndescription: Finds faults\n---\nBe thorough.\n',
    'rules/style.mdc': '---\nglobs: *.ts, *.vue\n---\nIndent with spaces.\n',
    'hooks/hooks.json': hooksOf('echo checked'),
    '.mcp.json': json({
      mcpServers: { docs: { type: 'http', url: 'https://docs.example.net/mcp' } },
    }),
    ...files,
  };
  return Object.fromEntries(Object.entries(all).filter(([, content]) => content !== null));
}

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, one]) => [`${folder}/${path}`, one]));

/** Pushes one plugin whole and returns its item. */
export async function pushPlugin(key, name, files) {
  const { body } = await key.push(inFolder(name, pluginFiles(name, files)), {
    query: '?plugins=1',
  });
  if (body.error) throw new Error(body.error.message);
  return body.items[0];
}
