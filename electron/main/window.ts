import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { CHANNELS } from '#shared/platform/desktop-bridge.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { waitForEdits } from './unstored-edits.ts';

const FIRST_SIZE = { width: 1360, height: 860 };
/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUND = { light: '#ffffff', dark: '#16181d' };

/** Brings the window up, opening it if need be, and with `path` goes to that view. */
export function showWindow(pageUrl: string, path?: string): void {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) {
    openWindow(path ? `${pageUrl}/#${path}` : pageUrl);
    return;
  }
  if (window.isMinimized()) window.restore();
  window.show();
  if (path) window.webContents.send(CHANNELS.navigate, path);
}

function openWindow(url: string): void {
  const { bounds, maximized } = readPreferences();
  const window = new BrowserWindow({
    ...placement(bounds),
    minWidth: 900,
    minHeight: 600,
    title: 'Skilldesk',
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();
  window.on('close', () => {
    savePreferences({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  });
  waitForEdits(window);
  void window.loadURL(url);
}

/**
 * Returns where the window last was, moved and shrunk as needed to lie on a screen that is still
 * there.
 */
function placement(last: Rectangle | undefined): Partial<Rectangle> {
  const area = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((last ?? FIRST_SIZE).width, area.width);
  const height = Math.min((last ?? FIRST_SIZE).height, area.height);
  if (!last) return { width, height };
  const x = Math.max(area.x, Math.min(last.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(last.y, area.y + area.height - height));
  return { x, y, width, height };
}
