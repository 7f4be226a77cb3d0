import type { PluginFormat } from './formats.ts';
import type { JsonObject } from './json.ts';

interface Placed {
  name: string;
  /** The file that defines it, from the plugin's folder. That is a manifest if it is inline. */
  path: string;
  line?: number;
  endLine?: number;
  /**
   * The manifests that load it. A plugin may have one hook for Claude Code and another for Cursor.
   * The list is empty for a file in a usual place that every manifest has replaced.
   */
  formats: PluginFormat[];
}

export interface SkillPart extends Placed {
  type: 'skill';
  description: string;
  /** The skill's folder, without a final slash. It is empty if that is the plugin's own. */
  folder: string;
}

/** A file of instructions. A command or a subagent may be TOML; the others are Markdown. */
export interface PromptPart extends Placed {
  type: 'command' | 'subagent' | 'rule' | 'outputStyle';
  description: string;
  /** The files that a rule is for, from `paths`, `globs` or `applyTo`. */
  globs: string[];
  /** The text of a command that stands in a manifest, and so has no file of its own. */
  content?: string;
}

/** Something that the agent runs or calls by itself. */
interface Started extends Placed {
  /** The command with its arguments, as a shell would take it. */
  command?: string;
  url?: string;
  /** The entry as it is written. */
  config: JsonObject;
}

export interface HookPart extends Started {
  type: 'hook';
  /** As written, so `SessionStart` for Claude Code and `sessionStart` for Cursor. */
  event: string;
  matcher?: string;
  /** What a hook that runs no command asks a model, or which tool it calls. */
  prompt?: string;
}

export interface ServerPart extends Started {
  type: 'mcpServer' | 'lspServer' | 'monitor' | 'setting';
}

/**
 * `program` is a file of `bin/`, which goes on the agent's PATH. `extension` is Copilot's, `app` is
 * Codex's, and `dependency` is another plugin that this one asks for.
 */
export interface OtherPart extends Placed {
  type: 'program' | 'workflow' | 'extension' | 'app' | 'dependency';
}

export type PluginPart = SkillPart | PromptPart | HookPart | ServerPart | OtherPart;

/** The types, in the order in which they are shown: what runs by itself comes first. */
export const PART_TYPES = [
  'hook',
  'mcpServer',
  'lspServer',
  'monitor',
  'setting',
  'skill',
  'command',
  'subagent',
  'rule',
  'outputStyle',
  'program',
  'workflow',
  'extension',
  'app',
  'dependency',
] as const satisfies PluginPart['type'][];

export type PartType = (typeof PART_TYPES)[number];

/** Whether the agent runs or calls a part of this type without being asked. */
export function runsByItself({ type }: { type: PartType }): boolean {
  return ['hook', 'mcpServer', 'lspServer', 'monitor', 'setting', 'extension'].includes(type);
}
