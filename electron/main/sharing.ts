import { app, Menu, nativeImage, powerMonitor, powerSaveBlocker, Tray } from 'electron';
import type { RunningServer } from '#server/app/start.ts';
import { fillTemplate } from '#shared/platform/template.ts';
import iconFile from '../../build/icon.png?asset';
import { setStartAtLogin } from './login-item.ts';
import { readPreferences } from './preferences.ts';
import { WORDS } from './words.ts';

/** Keeps the tray, the system's sleep and the start at login in step with the sharing settings. */
export function supportSharing(
  { sharing, services }: RunningServer,
  folder: string,
  show: (path?: string) => void,
): void {
  let tray: Tray | undefined;
  let blocker: number | undefined;
  let startsAtLogin = false;

  function follow() {
    const { enabled, url, keepAwake, startAtLogin } = sharing.describe();
    if (enabled) fill((tray ??= makeTray()), url);
    else {
      tray?.destroy();
      tray = undefined;
    }

    if (enabled && keepAwake) blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }

    if (startsAtLogin !== (enabled && startAtLogin)) {
      setStartAtLogin((startsAtLogin = !startsAtLogin), folder);
    }
  }

  function makeTray() {
    const size = process.platform === 'darwin' ? 18 : 32;
    return new Tray(nativeImage.createFromPath(iconFile).resize({ width: size, height: size })).on(
      'click',
      () => show(),
    );
  }

  function fill(icon: Tray, url: string | null) {
    const words = WORDS[readPreferences().language];
    const status = url ? fillTemplate(words.sharedAt, { url }) : words.notReachable;
    icon.setToolTip(`Skilldesk: ${status}`);
    icon.setContextMenu(
      Menu.buildFromTemplate([
        { label: words.open, click: () => show() },
        { label: status, click: () => show('/settings/sharing') },
        { type: 'separator' },
        { label: words.quitSharing, click: () => app.quit() },
      ]),
    );
  }

  services.events.subscribe((topics) => {
    // The update waits until the change that caused the event has settled.
    if (topics.includes('settings') || topics.includes('sharing')) {
      void sharing.refresh().then(follow);
    }
  });
  powerMonitor.on('resume', () => void sharing.refresh());
  follow();
}
