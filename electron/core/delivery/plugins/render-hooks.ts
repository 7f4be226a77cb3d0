import type { AgentId } from '#shared/delivery/installer/agents.ts';
import { fillPlace } from '#shared/delivery/plugins/places.ts';
import type { Program } from '#shared/delivery/plugins/schemas.ts';
import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { groupBy } from '#shared/platform/group-by.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import type { HookPart } from '#shared/registry/plugins/part-types.ts';
import { slotKey } from '../parts/part.ts';
import { markOf } from '../shared-files/slot.ts';
import { EVENTS, writtenFor } from './hook-events.ts';
import { folderInText } from './references.ts';
import { rankFor, type RenderedPart, type Rendering } from './rendering.ts';
import * as shell from './shell.ts';
import { matcherFor } from './tools.ts';

/** These agents have the same nested shape of hook, and the same input for it. */
const NESTED: AgentId[] = ['claude-code', 'codex'];
/** What goes into the command itself. */
const FOLDED = ['command', 'bash', 'args', 'cwd', 'env', 'matcher'];
/** Another agent would run a hook that has one of these when it should not, or in the wrong way. */
const CLAUDE_ONLY = ['if', 'once', 'asyncRewake'];

export function renderHooks(rendering: Rendering, place: string, all: HookPart[]): RenderedPart[] {
  const { plugin, agent } = rendering;
  const hooks = chooseHooks(agent, all).flatMap((hook) => renderHook(rendering, hook) ?? []);
  const byEvent = [...groupBy(hooks, ({ event }) => event)];
  if (!place.includes('*')) {
    return byEvent.map(([event, its]) => ({
      kind: 'hook',
      name: event,
      key: slotKey(place, { keys: ['hooks', event], mark: markOf(plugin) }),
      content: { value: its.map(({ item }) => item) },
      programs: its.map(({ program }) => program),
    }));
  }
  if (hooks.length === 0) return [];
  const lists = byEvent.map(([event, its]) => [event, its.map(({ item }) => item)] as const);
  const value = `${JSON.stringify({ version: 1, hooks: Object.fromEntries(lists) }, null, 2)}\n`;
  const programs = hooks.map(({ program }) => program);
  return [
    { kind: 'hook', name: plugin, key: fillPlace(place, plugin), content: { value }, programs },
  ];
}

/** A plugin may have its hooks once for each agent, and an agent must get only one of these sets. */
function chooseHooks(agent: AgentId, all: HookPart[]): HookPart[] {
  const best = Math.min(...all.map((hook) => rankFor(agent, hook)));
  const suited = all.filter((hook) => rankFor(agent, hook) === best);
  const choices = [
    suited.filter((hook) => writtenFor(hook) === agent),
    suited.filter((hook) => NESTED.includes(writtenFor(hook))),
  ];
  // A file that has hooks for this agent was written for it throughout.
  const paths = choices.find((hooks) => hooks.length > 0)?.map(({ path }) => path);
  return suited.filter(({ path }) => paths?.includes(path) ?? true);
}

function renderHook(rendering: Rendering, hook: HookPart) {
  const { agent, agents, inProject } = rendering;
  const name = [hook.event, hook.matcher].filter(Boolean).join(' ');
  const [about, source] = [{ kind: 'hook', name } as const, writtenFor(hook)];
  const isOwn = source === agent || (agent === 'claude-code' && source === 'codex');
  const readsClaudes = agent === 'cursor' || (agent === 'github-copilot' && inProject);
  if (source === 'claude-code' && readsClaudes && agents.includes('claude-code')) {
    rendering.note('borrowed-hooks', about);
    return undefined;
  }
  const event = isOwn ? hook.event : translatedEvent(agent, hook);
  const handler = event && handlerOf(rendering, hook, isOwn);
  if (!event || !handler) {
    rendering.note('no-hook', about);
    return undefined;
  }
  const mayDiffer = agent !== 'codex' || /Tool/.test(hook.event);
  if (!isOwn && mayDiffer) rendering.note('translated-hooks', about);
  if (agent === 'codex') rendering.note('approve-hooks', about);
  for (const [option] of JSON.stringify(handler).matchAll(/CLAUDE_PLUGIN_OPTION_\w+/g)) {
    rendering.note('variables', { kind: null, name: option });
  }

  const runs = hook.command ?? hook.url ?? `asks a model: ${hook.prompt ?? ''}`;
  const program: Program = { ...about, runs };
  const matcher = isOwn
    ? hook.matcher && rendering.withPlainNames(hook.matcher)
    : translatedMatcher(agent, hook);
  if (agent === 'cursor' || agent === 'github-copilot') {
    return { event, program, item: { ...handler, matcher } };
  }
  return { event, program, item: { matcher, hooks: [handler] } };
}

function translatedEvent(agent: AgentId, hook: HookPart): string | undefined {
  const { config, event } = hook;
  const isPlain =
    (config.type ?? 'command') === 'command' &&
    config.shell !== 'powershell' &&
    !CLAUDE_ONLY.some((key) => config[key]);
  const events = EVENTS[agent] ?? {};
  const isKnown = NESTED.includes(writtenFor(hook)) && Object.hasOwn(events, event);
  return isPlain && isKnown ? events[event] : undefined;
}

/** Only Codex reads a matcher of any other event as Claude Code does. */
function translatedMatcher(agent: AgentId, { event, matcher }: HookPart) {
  const applies = matcher && matcher !== '*' && (agent === 'codex' || /Tool/.test(event));
  return applies ? matcherFor(agent, matcher) : undefined;
}

function handlerOf(rendering: Rendering, hook: HookPart, isOwn: boolean): JsonObject | undefined {
  const { config } = hook;
  const mark = markOf(rendering.plugin);
  const inText = (value: unknown) =>
    typeof value === 'string'
      ? value.replace(shell.ROOT_VARIABLE, () => folderInText(rendering, false))
      : value;
  const written = config.shell === 'powershell' ? undefined : (config.bash ?? config.command);
  if (typeof written !== 'string') {
    const hasAction = Object.keys(config).length > 0;
    return isOwn && hasAction ? { ...mapValues(config, inText), statusMessage: mark } : undefined;
  }

  const line = commandLineOf(rendering, hook, written);
  const command = `${line}${line.includes('\n') ? '\n' : ' '}# ${mark}`;
  if (isOwn) {
    const rest = Object.entries(config).filter(([key]) => !FOLDED.includes(key));
    const key = 'bash' in config ? 'bash' : 'command';
    return { ...mapValues(Object.fromEntries(rest), inText), [key]: command };
  }
  const seconds = typeof config.timeout === 'number' ? config.timeout : undefined;
  if (rendering.agent === 'github-copilot') {
    return { type: 'command', bash: command, timeoutSec: seconds };
  }
  const timeout = rendering.agent === 'gemini-cli' ? seconds && seconds * 1000 : seconds;
  return { type: 'command', command, timeout };
}

function commandLineOf(rendering: Rendering, hook: HookPart, written: string): string {
  const { args, cwd, env } = hook.config;
  const word = (value: unknown) => shell.shellWord(shell.inCommonVariables(String(value)));
  const given = Array.isArray(args)
    ? [written, ...(args as unknown[])].map(word).join(' ')
    : shell.inCommonVariables(written.trim());
  const isFlat = /^[a-z]/.test(hook.event);
  const settings = mapValues(isJsonObject(env) ? env : {}, (value) =>
    shell.inCommonVariables(String(value)),
  );
  const steps = [
    ...shell.exportsOf(settings),
    ...(typeof cwd === 'string' && cwd !== '.' ? [`cd ${word(cwd)}`] : []),
    isFlat ? fromPluginFolder(rendering, given) : given,
  ];
  if (!shell.needsSetUp(steps.join())) return steps.join('; ');

  // Claude Code runs a hook wherever its shell has gone, and Codex where it was started.
  const { agent } = rendering;
  const from = agent === 'claude-code' ? '"${CLAUDE_PROJECT_DIR:-$(pwd)}"' : '"$(pwd)"';
  return [...shell.setUp({ ...rendering, from, climbs: agent === 'codex' }), ...steps].join('; ');
}

/** Cursor and Copilot take a hook's relative paths to start in the plugin's folder. */
function fromPluginFolder({ files }: Rendering, command: string): string {
  return command.replace(
    /(?<=^|\s)(?:\.\/)?([\w.-]+(?:\/[\w.-]+)*)(?=\s|$)/g,
    (word, path: string) =>
      files.has(path) && word.includes('/') ? `"\${PLUGIN_ROOT}/${path}"` : word,
  );
}
