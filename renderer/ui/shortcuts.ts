import { useEventListener } from '@vueuse/core';

export const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

/**
 * The elements in which a plain key means something of its own. A read-only code view is not among
 * them.
 */
const TYPING =
  'input:not([type=checkbox]), select, textarea:not([data-read-only] *), .find-widget, .monaco-editor:not([data-read-only] *)';
const MODAL = '[role=dialog][data-state=open], [role=alertdialog], [role=menu][data-state=open]';

/**
 * Binds keys while the calling component is mounted. `mod+k` is Ctrl or ⌘ with K, and works while
 * typing. None works behind a dialog.
 */
export function useShortcuts(bindings: Record<string, () => unknown>): void {
  const listen = (event: KeyboardEvent) => {
    const hasModifier = (event.ctrlKey || event.metaKey) && !event.altKey;
    const action = bindings[hasModifier ? `mod+${event.key.toLowerCase()}` : event.key];
    const isTyping = event.target instanceof Element && event.target.closest(TYPING);
    if (!action || event.isComposing || document.querySelector(MODAL)) return;
    if (isTyping && !hasModifier) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  // The listener is in the capture phase, since Monaco keeps keys such as Ctrl+K to itself.
  useEventListener('keydown', listen, { capture: true });
}
