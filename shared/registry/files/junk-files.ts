/** Matches what operating systems and tools leave in folders, up to the end of that name. */
export const JUNK_FILE = /(?:^|\/)(?:__MACOSX|\.DS_Store|Thumbs\.db|\.git|__pycache__)(?:\/|$)/i;

/**
 * Matches junk files and also the `._` files in which macOS keeps attributes. Only new files are
 * tested against this, since stored skills may hold such a file and must still install.
 */
export const INCOMING_JUNK_FILE = new RegExp(String.raw`${JUNK_FILE.source}|(?:^|/)\._[^/]*$`, 'i');
