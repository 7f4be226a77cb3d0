/** What operating systems and tools leave in folders. It matches up to the end of that name. */
export const LITTER = /(?:^|\/)(?:__MACOSX|\.DS_Store|Thumbs\.db|\.git|__pycache__)(?:\/|$)/i;
