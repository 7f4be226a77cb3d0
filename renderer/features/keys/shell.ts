import { ref } from 'vue';

export type Shell = 'bash' | 'powershell';

/** The shell that commands are shown for. */
export const shell = ref<Shell>(navigator.userAgent.includes('Windows') ? 'powershell' : 'bash');

/** The same in both shells. */
export function quotedAddress(url: string): string {
  return /^[\w:/.-]+$/.test(url) ? url : `'${url.replaceAll("'", '%27')}'`;
}
