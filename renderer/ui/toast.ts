import { shallowRef } from 'vue';

interface Toast {
  id: number;
  text: string;
  failed?: boolean;
  action?: { label: string; run: () => unknown };
}

/** Only the newest is shown. */
export const currentToast = shallowRef<Toast>();

export function toast(text: string, extras?: Pick<Toast, 'failed' | 'action'>): void {
  currentToast.value = { id: (currentToast.value?.id ?? 0) + 1, text, ...extras };
}
