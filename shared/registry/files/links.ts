/** Stands for the skill's folder, so that a link which climbs out of it can be told. */
const ROOT = 'skill:/root/';

/**
 * Returns the path in the skill that a Markdown link in the file `from` leads to. It is null if the
 * link leaves the skill's folder, and undefined if it is not a relative link to a file.
 */
export function resolveLink(from: string, target: string): string | null | undefined {
  if (/^(?:[a-z][a-z\d+.-]*:|[/#?]|$)/i.test(target)) return undefined;
  const base = ROOT + from.split('/').map(encodeURIComponent).join('/');
  const address = new URL(target, base).href.replace(/[?#].*/, '');
  if (!address.startsWith(ROOT)) return null;
  const path = address.slice(ROOT.length);
  try {
    return decodeURIComponent(path);
  } catch {
    // A lone % is itself.
    return path;
  }
}
