import { ref } from 'vue';

export type Shell = 'bash' | 'powershell';

/** The shell that commands are shown for. */
export const shell = ref<Shell>(navigator.userAgent.includes('Windows') ? 'powershell' : 'bash');
