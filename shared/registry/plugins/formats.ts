/** The families of manifest. A plugin may have one of each, and they may declare different parts. */
export const PLUGIN_FORMATS = [
  'claude',
  'agent-plugins',
  'codex',
  'cursor',
  'copilot',
  'gemini',
] as const;

export type PluginFormat = (typeof PLUGIN_FORMATS)[number];

export const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';
/** Agent Plugins 1.0 and Copilot both use this path. `$schema` tells them apart. */
export const ROOT_MANIFEST = 'plugin.json';
export const AGENT_PLUGINS_SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';

/** Where manifests lie in a plugin's folder. The first that it has gives its name. */
export const MANIFEST_FORMATS = new Map<string, PluginFormat>([
  [CLAUDE_MANIFEST, 'claude'],
  [ROOT_MANIFEST, 'copilot'],
  ['.codex-plugin/plugin.json', 'codex'],
  ['.cursor-plugin/plugin.json', 'cursor'],
  ['.github/plugin/plugin.json', 'copilot'],
  ['.plugin/plugin.json', 'copilot'],
  ['gemini-extension.json', 'gemini'],
]);

export const MANIFEST_PATHS = [...MANIFEST_FORMATS.keys()];

/** Where marketplaces lie in a repository. Of two entries for one plugin, the first counts. */
export const MARKETPLACE_PATHS = [
  '.claude-plugin/marketplace.json',
  '.github/plugin/marketplace.json',
  '.plugin/marketplace.json',
  '.cursor-plugin/marketplace.json',
  '.agents/plugins/marketplace.json',
];

/** The keys of a manifest that declare parts, each with the places that count without it. */
export const USUAL_PLACES = {
  skills: ['skills'],
  commands: ['commands'],
  agents: ['agents'],
  rules: ['rules', 'instructions'],
  hooks: ['hooks/hooks.json', 'hooks.json'],
  mcpServers: ['.mcp.json', 'mcp.json', '.github/mcp.json'],
  lspServers: ['.lsp.json', 'lsp.json', '.github/lsp.json'],
  monitors: ['monitors/monitors.json'],
  settings: ['settings.json'],
  outputStyles: ['output-styles'],
  workflows: ['workflows'],
  apps: ['.app.json'],
} as const;

export type Component = keyof typeof USUAL_PLACES;

export const COMPONENTS = Object.keys(USUAL_PLACES) as Component[];

/** A declared path replaces the usual place, except for these keys, where it adds to it. */
export const ADDING_KEYS: Partial<Record<PluginFormat, Component[]>> = {
  claude: ['skills', 'hooks', 'mcpServers', 'lspServers', 'settings'],
  codex: ['skills'],
};

/** Whether a path is a plugin's manifest or a marketplace, in any folder. */
export function isPluginIndex(path: string): boolean {
  return folderAbove(path, [...MANIFEST_PATHS, ...MARKETPLACE_PATHS]) !== undefined;
}

/**
 * If a path ends in one of `places`, returns the folder before it, with a final slash or empty. The
 * longest place counts, since `plugin.json` also ends the others.
 */
export function folderAbove(path: string, places: string[]): string | undefined {
  if (!path.endsWith('.json')) return undefined;
  const lengths = places.flatMap((place) => (`/${path}`.endsWith(`/${place}`) ? place.length : []));
  return lengths.length > 0 ? path.slice(0, -Math.max(...lengths)) : undefined;
}
