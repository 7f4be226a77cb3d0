import type { LoadedFile } from '#core/platform/files/content.ts';
import type { AgentId } from '#shared/delivery/installer/agents.ts';
import type { NoteCode } from '#shared/delivery/plugins/notes.ts';
import type { PartKind, Places } from '#shared/delivery/plugins/places.ts';
import type { InstallNote, Program } from '#shared/delivery/plugins/schemas.ts';
import type { PluginFormat } from '#shared/registry/plugins/formats.ts';
import type { PluginPart } from '#shared/registry/plugins/part-types.ts';
import type { Part } from '../parts/part.ts';

/** A part of a plugin as one agent reads it. */
export interface RenderedPart extends Part {
  kind: PartKind | 'files';
  name: string;
  /** What the agent will run or connect to because of it. */
  programs?: Program[];
}

/** What turning a plugin's parts into one agent's files needs to know. */
export interface Rendering {
  plugin: string;
  files: Map<string, LoadedFile>;
  agent: AgentId;
  /** Every agent that the plugin is being installed for. */
  agents: AgentId[];
  places: Places;
  inProject: boolean;
  homeFolder: string;
  /** The files that hold a secret, and are left out of the plugin's folder in a project. */
  withheld: Set<string>;
  /** Gives a part its own name, or one with the plugin's in front if another plugin has that. */
  nameOf(kind: PartKind, name: string): string;
  /** An agent calls its own plugins' parts `plugin:name`. This gives them their installed names. */
  withPlainNames(text: string): string;
  note(code: NoteCode, part: InstallNote['parts'][number]): void;
}

const PREFERRED: Partial<Record<AgentId, PluginFormat[]>> = {
  codex: ['codex', 'agent-plugins'],
  cursor: ['cursor', 'agent-plugins'],
  'github-copilot': ['copilot', 'agent-plugins'],
  'gemini-cli': ['gemini'],
};

/** A plugin may have a part once for each agent. The one with the lowest rank suits this agent best. */
export function rankFor(agent: AgentId, { formats }: PluginPart): number {
  const order = [...(PREFERRED[agent] ?? []), 'claude', 'agent-plugins'] as const;
  const rank = order.findIndex((format) => formats.includes(format));
  return rank < 0 ? order.length : rank;
}

export function textOf({ files }: Rendering, path: string): string {
  return new TextDecoder().decode(files.get(path)?.bytes);
}
