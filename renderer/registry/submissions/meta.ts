import { shorten } from '#shared/platform/template.ts';
import type { Meta } from '#shared/registry/submissions/schemas.ts';

const COMMIT_HASH = /^[\da-f]{40,64}$/;

/**
 * Returns a push's free fields, as text to show. A flag is its name alone. The decision bar
 * explains `basedOn`.
 */
export function metaFields(meta: Meta) {
  const shown = Object.entries(meta).filter(([name]) => name !== 'basedOn');
  return shown.map(([name, value]) => {
    const full = typeof value === 'string' ? value : JSON.stringify(value);
    if (value === true) return { name, full, short: '' };
    return { name, full, short: COMMIT_HASH.test(full) ? full.slice(0, 7) : shorten(full, 60) };
  });
}
