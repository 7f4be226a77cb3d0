import { stringify as toToml } from 'smol-toml';
import type { AgentId } from '#shared/delivery/installer/agents.ts';
import { fillPlace } from '#shared/delivery/plugins/places.ts';
import type { Program } from '#shared/delivery/plugins/schemas.ts';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { LOAD_TIME_COMMANDS } from '#shared/registry/checks/privilege.ts';
import type { PromptPart } from '#shared/registry/plugins/part-types.ts';
import { readDocument, writeDocument, type Document } from './document.ts';
import { withReferences } from './references.ts';
import { textOf, type RenderedPart, type Rendering } from './rendering.ts';
import { geminiNameOf, isReadOnly, toolsOf } from './tools.ts';

type Kind = 'command' | 'subagent';
type Writer = (source: Document & { name: string; description: string }) => string;

/**
 * Claude Code ignores these in a plugin's subagent, and would obey them in a project's. Installing
 * must give a plugin no power that its reviewer was not shown.
 */
const POWERS = ['hooks', 'mcpServers', 'mcp-servers', 'mcp_servers', 'permissionMode'];
/** Leaving out one of these changes how a part behaves, and is worth a note. */
const SETTINGS = ['tools', 'allowed-tools', 'disallowedTools', 'model', 'skills', ...POWERS];

const GEMINI_COMMAND = /!\{([^\n]+)\}/g;

const markdown = (fields: JsonObject, body: string) => writeDocument({ fields, body });

const COMMANDS: Partial<Record<AgentId, Writer>> = {
  'claude-code': ({ description, fields, body }) =>
    markdown({ description, 'argument-hint': fields['argument-hint'] }, body),
  cursor: ({ body }) => markdown({}, body),
  'github-copilot': ({ description, fields, body }) =>
    markdown(
      { description, 'argument-hint': fields['argument-hint'] },
      body.replaceAll('$ARGUMENTS', () => '${input:arguments}'),
    ),
  'gemini-cli': ({ description, body }) =>
    toToml({
      description,
      prompt: body.replaceAll('$ARGUMENTS', '{{args}}').replace(/(?<!\S)!`([^`\n]+)`/g, '!{$1}'),
    }),
  opencode: ({ description, body }) => markdown({ description }, body),
};

/** A subagent that may only read stays so, in each agent's own terms. */
const SUBAGENTS: Partial<Record<AgentId, Writer>> = {
  'claude-code': ({ name, description, fields, body }) => {
    const tools = toolsOf(fields)?.join(', ');
    return markdown({ name, description, tools: tools === '' ? 'Read' : tools }, body);
  },
  codex: ({ name, description, fields, body }) =>
    toToml({
      name,
      description,
      sandbox_mode: isReadOnly(toolsOf(fields)) ? 'read-only' : undefined,
      developer_instructions: body || description,
    }),
  cursor: ({ name, description, fields, body }) =>
    markdown({ name, description, readonly: isReadOnly(toolsOf(fields)) || undefined }, body),
  'github-copilot': ({ name, description, fields, body }) =>
    markdown({ name, description, tools: toolsOf(fields) }, body),
  'gemini-cli': ({ name, description, fields, body }) =>
    markdown({ name, description, tools: toolsOf(fields)?.map(geminiNameOf) }, body),
  opencode({ description, fields, body }) {
    const tools = toolsOf(fields);
    const unless = (isAllowed: boolean) => (isAllowed ? undefined : 'deny');
    const permission = tools && {
      edit: unless(tools.includes('Edit') || tools.includes('Write')),
      bash: unless(tools.includes('Bash')),
      webfetch: unless(tools.includes('WebFetch')),
    };
    return markdown({ description, mode: 'subagent', permission }, body);
  },
};

/** An agent gets its own kind of file as it is, and any other kind rewritten. */
export function renderPrompt(
  rendering: Rendering,
  place: string,
  part: PromptPart & { type: Kind },
): RenderedPart[] {
  const { type: kind, path } = part;
  const name = rendering.nameOf(kind, part.name);
  const given = { path, text: textOf(rendering, path), isInvoked: kind === 'command' };
  const text = withReferences(rendering, given);
  const { fields, body } = readDocument(path, text);
  const powers = kind === 'subagent' ? POWERS.filter((key) => key in fields) : [];
  const isRenamed = kind === 'subagent' && name !== part.name && name.startsWith(rendering.plugin);
  const isOwn = writtenFor(part) === rendering.agent;

  let value = text;
  if (isOwn && !path.endsWith('.toml') && (powers.length > 0 || isRenamed)) {
    const kept = Object.entries(fields).filter(([key]) => !powers.includes(key));
    value = markdown({ ...Object.fromEntries(kept), ...(isRenamed && { name }) }, body);
  } else if (!isOwn || powers.length > 0 || isRenamed) {
    const write = (kind === 'command' ? COMMANDS : SUBAGENTS)[rendering.agent];
    value = write?.({ name, description: part.description || name, fields, body }) ?? text;
  }
  const lost = isOwn ? powers : SETTINGS.filter((key) => (fields[key] ?? 'inherit') !== 'inherit');
  if (lost.length > 0) rendering.note('fewer-settings', { kind, name });
  const programs = kind === 'command' ? programsOnUse(kind, name, given.text) : [];
  return [{ kind, name, key: fillPlace(place, name), content: { value }, programs }];
}

function writtenFor({ type, path, formats }: PromptPart): AgentId {
  if (path.endsWith('.toml')) return type === 'command' ? 'gemini-cli' : 'codex';
  if (/\.(?:agent|prompt)\.md$/.test(path)) return 'github-copilot';
  if (formats.includes('claude')) return 'claude-code';
  if (formats.includes('cursor')) return 'cursor';
  return formats.includes('gemini') ? 'gemini-cli' : 'github-copilot';
}

/** Lists what a skill or a command runs once it is used: commands as it loads, and hooks in its header. */
export function programsOnUse(kind: Program['kind'], name: string, text: string): Program[] {
  const { hooks } = readDocument('', text).fields;
  const commands = [...LOAD_TIME_COMMANDS, GEMINI_COMMAND].flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ([, command = '']) => command.trim()),
  );
  const all = [...(hooks ? [`hooks: ${JSON.stringify(hooks)}`] : []), ...new Set(commands)];
  return all.length > 0 ? [{ kind, name, runs: all.join('\n') }] : [];
}
