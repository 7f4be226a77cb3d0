import { posix, sep } from 'node:path';
import type { Rendering } from './rendering.ts';
import { DATA_VARIABLE, dataFolderOf, folderOf, ROOT_VARIABLE } from './shell.ts';

const RELATIVE_PATH = /(?<![\w./-])(?:\.\.\/)+[\w.-]+(?:\/[\w.-]+)*/g;

/**
 * Spells the plugin's folder for a model to read. In a project that is a relative path, or one from
 * Claude Code's own variable in the skills and commands where it fills that in.
 */
export function folderInText(rendering: Rendering, isInvoked: boolean): string {
  const { plugin, agent, inProject, homeFolder } = rendering;
  if (!inProject) return `${homeFolder.replaceAll(sep, '/')}/${folderOf(plugin)}`;
  return (isInvoked && agent === 'claude-code' ? '${CLAUDE_PROJECT_DIR}/' : '') + folderOf(plugin);
}

/**
 * Makes a text's references to the plugin's other files work from where it is installed. `staysNear`
 * names the files that are installed beside it as they lay in the plugin.
 */
export function withReferences(
  rendering: Rendering,
  { path, text, isInvoked }: { path: string; text: string; isInvoked: boolean },
  staysNear: (target: string) => boolean = () => false,
): string {
  const folder = folderInText(rendering, isInvoked);
  return rendering
    .withPlainNames(text)
    .replace(RELATIVE_PATH, (written) => {
      const bare = written.replace(/\.+$/, '');
      const target = posix.join(posix.dirname(path), bare);
      const isMoved = rendering.files.has(target) && !staysNear(target);
      return isMoved ? `${folder}/${target}${written.slice(bare.length)}` : written;
    })
    .replace(ROOT_VARIABLE, () => folder)
    .replace(DATA_VARIABLE, () => dataFolderOf(rendering.plugin));
}
