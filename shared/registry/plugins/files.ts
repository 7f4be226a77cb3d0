/** A plugin's files, with paths from its folder. */
export interface PluginFiles {
  paths: string[];
  /** Gives undefined for a file that is not text. Only manifests and parts are asked for. */
  read: (path: string) => string | undefined;
}

export function pluginFilesOf(files: { path: string; text?: string }[]): PluginFiles {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  return { paths: [...texts.keys()], read: (path) => texts.get(path) };
}

const ROOT_VARIABLE = /^\$\{(?:(?:CLAUDE_|CURSOR_)?PLUGIN_ROOT|extensionPath)\}(?:[/\\]|$)/i;

/**
 * Turns a path as a manifest writes it into one from the folder `base`, which is empty or has a
 * final slash. The result is undefined for an address, and for a path that leaves the top.
 */
export function resolvePath(written: string, base = ''): string | undefined {
  if (/^(?:[/\\~]|[a-z][\w+.-]*:)/i.test(written)) return undefined;
  const names: string[] = [];
  for (const name of (base + written.replace(ROOT_VARIABLE, '')).split(/[/\\]/)) {
    if (name === '..') {
      if (names.pop() === undefined) return undefined;
    } else if (name !== '' && name !== '.') names.push(name);
  }
  return names.join('/');
}

/** Returns a folder's path with a final slash, or an empty string for the top. */
export function asPrefix(folder: string): string {
  return folder === '' ? '' : `${folder}/`;
}
