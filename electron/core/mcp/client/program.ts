import { execFile } from 'node:child_process';
import { access, constants, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { promisify } from 'node:util';
import { getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';
import which from 'which';
import { codeOf } from '#core/platform/http/code-of.ts';
import { networkVariables } from '#core/platform/http/proxy-settings.ts';
import { fault } from '#shared/mcp/servers/problems.ts';
import type { Target } from '#shared/mcp/servers/schemas.ts';

export interface Program {
  file: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}

const SHELL_TIMEOUT_MS = 5000;
const MARKER = '__skilldesk_path__';

/**
 * Finds the program of a stdio target on this computer. Of Skilldesk's own variables the program
 * gets only the basic few, and those of the network.
 */
export async function findProgram({
  command,
  args,
  cwd: folder,
  env: own,
}: Target): Promise<Program> {
  const cwd = resolve(homedir(), atHome(folder));
  if (!(await stat(cwd).catch(() => undefined))?.isDirectory()) {
    throw fault('folder_missing', { folder: cwd });
  }

  // A program may prefer `https_proxy` to the target's own `HTTPS_PROXY`.
  const ownNames = Object.keys(own).map((name) => name.toLowerCase());
  const network = Object.entries(networkVariables(process.env)).filter(
    ([name]) => !ownNames.includes(name.toLowerCase()),
  );
  const env = {
    ...getDefaultEnvironment(),
    ...Object.fromEntries(network),
    PATH: await searchPath(),
    ...own,
  };
  const wanted = /[/\\]/.test(command) ? resolve(cwd, atHome(command)) : command;
  const file = await which(wanted, { path: env.PATH, nothrow: true });
  if (file) return { file, args, cwd, env };

  const code =
    wanted === command && !/[/\\]/.test(command)
      ? 'ENOENT'
      : await access(wanted, constants.X_OK).then(() => 'EISDIR', codeOf);
  if (code === 'ENOENT' || code === 'ENOTDIR') throw fault('command_missing', { command });
  throw fault(code === 'EISDIR' ? 'command_is_folder' : 'command_not_executable', { command });
}

function atHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

/** An app started from an icon has no terminal, and lacks what the shell's profile adds to PATH. */
async function searchPath(): Promise<string> {
  const { PATH = '', TERM = 'dumb', SHELL = '/bin/sh' } = process.env;
  if (process.platform === 'win32' || TERM !== 'dumb') return PATH;

  const asking = promisify(execFile)(SHELL, ['-ilc', `echo ${MARKER}; printenv PATH`], {
    timeout: SHELL_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  asking.child.stdin?.end();
  const { stdout } = await asking.catch(() => ({ stdout: '' }));
  const fromShell = stdout.split(`${MARKER}\n`)[1]?.split('\n')[0];
  return fromShell ? fromShell + delimiter + PATH : PATH;
}
