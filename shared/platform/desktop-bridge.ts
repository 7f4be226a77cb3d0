export const LANGUAGES = ['en', 'zh'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export type Language = (typeof LANGUAGES)[number];
export type PathKind = 'folder' | 'zip' | 'backup';
export type Theme = (typeof THEMES)[number];

/** The sidebar's entries above Settings. The native menu lists them in the order of their shortcuts. */
export const NUMBERED_PLACES = [
  'review',
  'library',
  'sources',
  'rollout',
  'computer',
  'playground',
] as const;

export type PlaceName = (typeof NUMBERED_PLACES)[number] | 'settings';
export type MenuCommand = PlaceName | 'jump' | 'shortcuts' | 'api';

/** All that the preload script offers the page. Everything else goes over HTTP. */
export interface DesktopBridge {
  /** Returns a bearer token for the owner. */
  signIn(): Promise<string>;
  /**
   * The appearance is kept by the main process, since the page's own storage is lost when the port
   * changes.
   */
  getAppearance(): Promise<{ language: Language; theme: Theme }>;
  /** Makes the native menu and window frame follow the page. */
  setAppearance(language: Language, theme: Theme): void;
  /** The address of the team that was joined from this app, or an empty text. */
  getTeam(): Promise<string>;
  setTeam(url: string): void;
  onMenuCommand(listener: (command: MenuCommand) => void): void;
  /** Calls back when a notification or the tray asks for a view. */
  onNavigate(listener: (path: string) => void): void;
  /** Tells the main process, after the page refused to unload, whether its edits are stored now. */
  editsSettled(isStored: boolean): void;
  /** Opens a web page in the user's browser. */
  openExternal(url: string): void;
  /** Asks for a folder or a file on this computer. Empty if none was chosen. */
  pickPath(kind: PathKind): Promise<string>;
  /** Returns the path of a dropped file or folder. */
  pathOf(file: File): string;
  /** Returns the page as it would be printed. */
  printToPdf(): Promise<Uint8Array<ArrayBuffer>>;
}

export const CHANNELS = {
  signIn: 'sign-in',
  getAppearance: 'get-appearance',
  setAppearance: 'set-appearance',
  getTeam: 'get-team',
  setTeam: 'set-team',
  menuCommand: 'menu-command',
  navigate: 'navigate',
  editsSettled: 'edits-settled',
  openExternal: 'open-external',
  pickPath: 'pick-path',
  printToPdf: 'print-to-pdf',
} as const;

export function languageOf(locale: string): Language {
  return locale.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** Only a web address may be opened, since any other kind could start a program. */
export function isWebAddress(url: unknown): url is string {
  return typeof url === 'string' && /^https?:\/\//i.test(url) && URL.canParse(url);
}
