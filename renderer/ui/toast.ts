import { shallowRef } from 'vue';

interface Toast {
  id: number;
  text: string;
  failed?: boolean;
  action?: { label: string; run: () => unknown };
}

/** Only the newest toast is shown. */
export const currentToast = shallowRef<Toast>();

/**
 * Shows a toast, and returns a function that takes it down early, for when its action can no longer
 * be done.
 */
export function toast(text: string, extras?: Pick<Toast, 'failed' | 'action'>): () => void {
  const shown = { id: (currentToast.value?.id ?? 0) + 1, text, ...extras };
  currentToast.value = shown;
  return () => {
    if (currentToast.value === shown) currentToast.value = undefined;
  };
}
