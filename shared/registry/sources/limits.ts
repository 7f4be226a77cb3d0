import { MB, MINUTE_MS } from '#shared/platform/limits.ts';

/** Fixed limits on what is followed. docs/limits.md lists them for users. */
export const SOURCE_LIMITS = {
  /** How long a host has to say what it holds. */
  checkMs: MINUTE_MS / 2,
  fetchMs: 5 * MINUTE_MS,
  /** The most that one fetch downloads, and that an index's skills unpack to. */
  fetchBytes: 500 * MB,
  /** The limit for an index, and for git's list of branches, of files or of commits. */
  listBytes: 64 * MB,
  files: 200_000,
  /** The most skills and plugins in one source. */
  entries: 5000,
  /** How far back the commit of the last sync is looked for. */
  historyDepth: 2048,
  commitsPerItem: 50,
  /** How many of the things that a source holds and cannot give are named. */
  notices: 100,
  openRequests: 20,
} as const;

export const DEFAULT_INTERVAL_HOURS = 24;
