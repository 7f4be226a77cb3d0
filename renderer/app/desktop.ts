import type { DesktopBridge } from '#shared/app/desktop-bridge.ts';

/** Undefined in a browser. */
export const { desktop } = window as { desktop?: DesktopBridge };
