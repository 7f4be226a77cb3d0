import { app, BrowserWindow, Notification } from 'electron';
import type { Services } from '#core/app/open-data-folder.ts';
import { namesOf } from '#core/platform/audit/record.ts';
import { fillTemplate, shorten } from '#shared/platform/template.ts';
import { readPreferences } from './preferences.ts';
import { WORDS } from './words.ts';

/** A notification that nothing refers to is collected, and no longer hears its click. */
const KEPT_NOTIFICATIONS = 50;

/**
 * Shows one notification for each push that brings something new, and a badge for all that is
 * pending.
 */
export function announceArrivals(
  { events, submissions }: Services,
  show: (path: string) => void,
): void {
  // Without this id, Windows shows no notifications from the app.
  if (process.platform === 'win32') app.setAppUserModelId('app.skilldesk.desktop');

  let shown: Notification[] = [];
  events.arrivals.subscribe(({ submitter, message, items }) => {
    const title = fillTemplate(WORDS[readPreferences().language].arrived, { submitter });
    const body = [namesOf(items), shorten(message, 200)].join('\n').trim();
    // Linux reads the body as markup, links and images included.
    const notification = new Notification({
      title,
      body: body.replaceAll('<', '‹').replaceAll('&', '＆'),
    });
    notification.on('click', () => show(`/inbox/${items[0]?.id ?? ''}`));
    notification.show();
    shown = [notification, ...shown].slice(0, KEPT_NOTIFICATIONS);

    // Windows has no badge, and draws the eye to the taskbar instead.
    const [window] = BrowserWindow.getAllWindows();
    if (process.platform === 'win32' && !window?.isFocused()) window?.flashFrame(true);
  });

  const updateBadge = () => app.setBadgeCount(submissions.countPending());
  events.subscribe((topics) => topics.includes('submissions') && updateBadge());
  updateBadge();
}
