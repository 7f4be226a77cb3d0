export const LANGUAGES = ['en', 'zh'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export type Language = (typeof LANGUAGES)[number];
export type Theme = (typeof THEMES)[number];

/** The sidebar's entries, in order. */
export const VIEW_NAMES = ['inbox', 'processed', 'skills', 'keys', 'audit', 'settings'] as const;

export type ViewName = (typeof VIEW_NAMES)[number];
export type MenuCommand = ViewName | 'jump' | 'shortcuts';

/** All that the preload script offers the page. Everything else goes over HTTP. */
export interface DesktopBridge {
  /** A bearer token for the owner. */
  signIn(): Promise<string>;
  /** Kept by the main process, since the page's own storage is lost when the port changes. */
  getAppearance(): Promise<{ language: Language; theme: Theme }>;
  /** Makes the native menu and window frame follow the page. */
  setAppearance(language: Language, theme: Theme): void;
  onMenuCommand(listener: (command: MenuCommand) => void): void;
}

export const CHANNELS = {
  signIn: 'sign-in',
  getAppearance: 'get-appearance',
  setAppearance: 'set-appearance',
  menuCommand: 'menu-command',
} as const;

export function languageOf(locale: string): Language {
  return locale.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}
