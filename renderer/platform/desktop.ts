import { createEventHook } from '@vueuse/core';
import type { DesktopBridge, MenuCommand } from '#shared/platform/desktop-bridge.ts';

/** Undefined in a browser. */
export const { desktop } = window as { desktop?: DesktopBridge };

const menuCommands = createEventHook<MenuCommand>();
desktop?.onMenuCommand((command) => void menuCommands.trigger(command));

/** Hears the native menu while the calling component lives. */
export function useMenuCommands(listener: (command: MenuCommand) => void): void {
  menuCommands.on(listener);
}
