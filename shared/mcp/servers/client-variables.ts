import type { Client } from '../config/schemas.ts';
import type { Script } from './scripts.ts';

// A client's own variables, such as `${workspaceFolder}`, are filled in by that client. Nobody is asked for them.

const CURSOR = 'userHome|workspaceFolder|workspaceFolderBasename|pathSeparator|/';
const VS_CODE = [
  CURSOR,
  'workspaceRoot|workspaceRootFolderName|cwd|execPath|defaultBuildTask',
  'file|fileWorkspaceFolder|relativeFile|relativeFileDirname|fileExtname',
  'fileBasename|fileBasenameNoExtension|fileDirname|fileDirnameBasename',
  'lineNumber|columnNumber|selectedText',
  '(?:workspaceFolder|workspaceFolderBasename|config|command|extensionInstallFolder):.+',
].join('|');

const NAMES: Partial<Record<Client, string>> = {
  'claude-code': 'CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|CLAUDE_PLUGIN_DATA',
  cursor: CURSOR,
  vscode: VS_CODE,
  'gemini-cli': 'extensionPath|workspacePath|pathSeparator|/',
};

const whole = (names = '(?!)') => new RegExp(`^(?:${names})$`);
const ANY_CLIENTS = whole(Object.values(NAMES).join('|'));

/** A script may well have variables of its own with these names, so they are left alone there. */
const COMMON_WORDS = ['file', 'cwd'];

export function isClientVariable(name: string, client?: Client): boolean {
  return (client ? whole(NAMES[client]) : ANY_CLIENTS).test(name);
}

/** Replaces each of the clients' own variables in a text, unless `replace` gives nothing for it. */
export function replaceClientVariables(
  text: string,
  script: Script | undefined,
  replace: (name: string, fallback: string | undefined) => string | undefined,
): string {
  return text.replace(/\$\{([^${}]{1,1000})\}/g, (written, inner: string) => {
    const [name = '', fallback] = inner.split(/:-(.*)/s);
    if (!isClientVariable(name) || (script && COMMON_WORDS.includes(name))) return written;
    return replace(name, fallback) ?? written;
  });
}
