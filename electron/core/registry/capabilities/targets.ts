import { posix } from 'node:path';
import { GAP, type Origin } from './values.ts';

const AUTHORITY = /^(?:(?:[a-z][a-z\d+.-]{0,20}|\u{a66e}):\/\/)?(?:[^/?#@\s]*@)?([^/?#\s]*)/iu;
const GAP_AFTER_NAME = new RegExp(`(?<=[a-z\\d])${GAP}+$`);
const GAP_IN_SUBDOMAIN = new RegExp(`^.*${GAP}[^.]*(?=\\.[^.]+\\.)`);
const GAPS = new RegExp(`${GAP}+`, 'g');
const MAX_TARGET_LENGTH = 200;

/** The host of an address, with `*` for a subdomain that cannot be worked out. */
export function hostOf(url: string): string | undefined {
  const authority = AUTHORITY.exec(url.trim())?.[1]?.toLowerCase() ?? '';
  // A gap straight after a whole name is nearly always the path.
  const host = (/^\[[\da-f:]+\]/.exec(authority)?.[0] ?? authority.replace(/:.*/, ''))
    .slice(0, MAX_TARGET_LENGTH)
    .replace(GAP_AFTER_NAME, '')
    .replace(GAP_IN_SUBDOMAIN, '*');
  const isName = /^(?:\*\.)?[\p{L}\d_-]+(?:\.[\p{L}\d_-]+)*$|^\[/u.test(host);
  return isName && !host.includes(GAP) ? host : undefined;
}

export const isLoopback = (host = ''): boolean =>
  /^(?:localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(host);

/** What comes from this computer, or from beside a page, is no download. */
export function isDownload({ kind, name }: Origin): boolean {
  return kind === 'download' && !name.startsWith('.') && !isLoopback(hostOf(name));
}

/** One spelling for a path, so that a file written in one place is known where it is read. */
export function normalizePath(path: string): string {
  const slashed = path
    .replaceAll('\\', '/')
    .replace(/^(?:\$HOME|\$\{HOME\}|%USERPROFILE%)(?=\/|$)/, '~');
  const climbs = /^(?:~|\u{a66e})/u.test(slashed) && slashed.includes('..');
  return (climbs ? slashed : posix.normalize(slashed)).replace(/(?<=.)\/$/, '');
}

/**
 * Marks a path in the temporary folder as one that the system completes. Its template stays, to
 * tell two such files apart.
 */
export const randomName = (template: string): string =>
  template.replace(/^\/tmp\/+(?:\.\/+)?(?!\u{a66e})(?=[^/]+$)/u, `/tmp/${GAP}`);

export const isDevice = (path: string): boolean =>
  /^(?:\/dev\/(?:null|std\w+|tty|fd\/.*)|nul|-)$/i.test(path);

export const isOutside = (path: string): boolean =>
  /^(?:[~/]|\.\.(?:\/|$)|(?:[a-z]|HK[A-Z]{2}):\/)/i.test(path);

/** A name or a path with `*` for its gaps, if enough of it is known to tell a reader something. */
export function targetOf(text: string): string | undefined {
  if (!text || text.startsWith(GAP)) return undefined;
  return text.slice(0, MAX_TARGET_LENGTH).replace(GAPS, '*');
}

export function programOf(path: string): string | undefined {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return name.includes(GAP) ? undefined : targetOf(name.replace(/\.(?:exe|cmd)$/i, ''));
}
