import { finding, type Finding, type Place } from '../findings/finding.ts';
import { lineCounter, type TextFile } from './text-file.ts';

const SCHEMES =
  'https?|wss?|s?ftps?|ssh|git|postgres(?:ql)?|mysql|mongodb(?:\\+srv)?|rediss?|amqps?';
const HOST = String.raw`\[[\da-f:.]{2,45}\]|[\p{L}\d](?:[\p{L}\d_-]|\.(?=[\p{L}\d])){0,252}`;

// Every repeat is bounded, so a line of any length is scanned in linear time.
/** Where an address may start: cheap to find, and confirmed by one of the patterns below. */
const CUE = /:\/\/|git@|curl |wget |ssh |scp |rsync |nc |ncat |telnet /g;
const ADDRESSES = [
  // In https://trusted.example@other.example the host is what follows the last @.
  String.raw`(?<=\b(?:${SCHEMES})):\/\/(?:[^\s/?#\\"'\x60]{0,256}@)?(${HOST})`,
  String.raw`\bgit@(${HOST}):`,
  String.raw`\b(?:curl|wget) (?:-[oOHXA] \S{1,100} |-[\w-]{1,30} ){0,8}["']?((?:[a-z\d-]{1,63}\.){1,8}[a-z\d]{1,24})[/:](?!\/)`,
  String.raw`\b(?:ssh|scp|rsync) [^\n@]{0,200}\w@((?=[^\s:]{1,63}\.)(?:${HOST}))`,
  String.raw`\b(?:nc|ncat|telnet) (?:-\w{1,8} ){0,4}((?:[a-z\d-]{1,63}\.){1,8}[a-z\d]{1,24}) \d`,
].map((source) => new RegExp(source, 'iuy'));

/** Past this many hosts, new ones are no longer told apart, which bounds memory. */
const MAX_HOSTS = 5000;

/** One finding for each host, at its first mention. */
export function checkUrls(files: TextFile[]): Finding[] {
  const hosts = new Map<string, { place: Place; count: number }>();
  for (const { path, text } of files) {
    const lineAt = lineCounter(text);
    for (const { index } of text.matchAll(CUE)) {
      const host = hostAt(text, index);
      if (!host) continue;
      const known = hosts.get(host);
      if (known) known.count += 1;
      else if (hosts.size < MAX_HOSTS) {
        hosts.set(host, { place: { path, line: lineAt(index) }, count: 1 });
      }
    }
  }
  return [...hosts].map(([host, { place, count }]) =>
    count === 1
      ? finding('url.once', place, { host })
      : finding('url.many', place, { host, count }),
  );
}

function hostAt(text: string, index: number): string | undefined {
  for (const pattern of ADDRESSES) {
    pattern.lastIndex = index;
    const host = pattern.exec(text)?.[1];
    // Chinese prose runs on from an address with no space between.
    if (host) return host.toLowerCase().replace(/(?<=\.[a-z\d]+)\p{Script=Han}.*/u, '');
  }
  return undefined;
}
