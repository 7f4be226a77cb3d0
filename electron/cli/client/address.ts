import { Failure } from './failure.ts';

/** The origin of an address as it is typed or pasted: with no scheme, or with a page's path after it. */
export function serverOf(typed: string): string {
  const address = /^[a-z]+:\/\//i.test(typed.trim()) ? typed.trim() : `http://${typed.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw new Failure(
    'usage',
    'server_invalid',
    `"${typed}" is not an address such as http://desk.local:7456.`,
  );
}
