import { ref } from 'vue';
import { curlOptions } from '#shared/identity/sharing/curl-options.ts';

export type Shell = 'bash' | 'powershell';

/** The shell that commands are shown for. */
export const shell = ref<Shell>(navigator.userAgent.includes('Windows') ? 'powershell' : 'bash');

/** The same in both shells. */
export function quotedAddress(url: string): string {
  return /^[\w:/.-]+$/.test(url) ? url : `'${url.replaceAll("'", '%27')}'`;
}

/** One line that stops at the first failure. Windows PowerShell has no `&&`. */
export function inOrder(shell: Shell, ...commands: string[]): string {
  return commands.reduceRight((rest, command) =>
    shell === 'bash' ? `${command} && ${rest}` : `${command}; if ($?) { ${rest} }`,
  );
}

/** A file beside the command line's credentials, as both shells name it. */
export function keptFile(name: string): string {
  return `"$HOME/.config/agent-skills/${name}"`;
}

/** Saves a file only if it comes from the server with this fingerprint. */
export function pinnedDownload(shell: Shell, url: string, fingerprint: string, file: string) {
  const curl = shell === 'bash' ? 'curl' : 'curl.exe';
  const options = curlOptions({ url, fingerprint }).join(' ');
  return `${curl} -fsS ${options} --create-dirs -o ${file} ${quotedAddress(url)}`;
}
