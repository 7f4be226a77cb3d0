import { createEventHook } from '@vueuse/core';
import type { DesktopBridge, MenuCommand } from '#shared/platform/desktop-bridge.ts';

/** The bridge to the desktop app, which is undefined in a browser. */
export const { desktop } = window as { desktop?: DesktopBridge };

/** Opens a web page in the user's browser, where no link can be shown for it. */
export function openWebPage(href: string): void {
  if (desktop) desktop.openExternal(href);
  else window.open(href, '_blank', 'noopener,noreferrer');
}

const menuCommands = createEventHook<MenuCommand>();
desktop?.onMenuCommand((command) => void menuCommands.trigger(command));

/** Listens to the native menu while the calling component is mounted. */
export function useMenuCommands(listener: (command: MenuCommand) => void): void {
  menuCommands.on(listener);
}
