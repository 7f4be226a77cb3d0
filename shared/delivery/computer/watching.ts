import { MINUTE_MS } from '#shared/platform/limits.ts';

/** How long the folders are watched after a scan. A view that stays open scans again before that. */
export const WATCH_MS = 5 * MINUTE_MS;
