import { MASK } from '../api/mask.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { isPlaceholder, isStockPassword, looksRandom, TOKEN_FORMATS } from './secret-formats.ts';
import { lineCounter, type TextFile } from './text-file.ts';

interface Rule {
  /** Finds candidates. Every repeat is bounded, so a scan takes linear time. */
  pattern: RegExp;
  judge(match: RegExpExecArray, place: () => Place): Finding | undefined;
}

/** Past this many in one file, the reviewer has seen enough, and memory stays bounded. */
const MAX_PER_FILE = 500;

const tokenFormats = TOKEN_FORMATS.map(([kind, prefix, rest]) => ({
  kind,
  pattern: new RegExp(`(?<![A-Za-z\\d])(${prefix})(${rest.source})`, 'y'),
}));

/** Each prefix up to its last character that is rare in prose. */
const cues = TOKEN_FORMATS.map(([, prefix]) => prefix.replace(/[a-z]+$/, ''));
const cueEndings = cues.map((cue) => cue.slice(-1).replace('-', '\\-')).join('');

/** Stopping at a rare character and looking back is several times as fast as trying every letter. */
const token: Rule = {
  pattern: new RegExp(`[${cueEndings}](?<=(?<![A-Za-z\\d])(${cues.join('|')}))`, 'g'),
  judge({ 1: cue = '', input, index }, place) {
    for (const { kind, pattern } of tokenFormats) {
      pattern.lastIndex = index + 1 - cue.length;
      const [, prefix, rest] = pattern.exec(input) ?? [];
      if (!prefix || !rest) continue;
      if (isPlaceholder(rest)) return undefined;
      return finding('secret.token', place(), { kind, masked: prefix + MASK });
    }
    return undefined;
  },
};

/** The header alone is documentation; key material must follow it. */
const privateKey: Rule = {
  pattern:
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|["'+,]){0,40}(?:[\w-]{1,20}: .{1,80}\s{1,20}){0,3}([A-Za-z\d+/]{32})/g,
  judge: ([, material = ''], place) =>
    isPlaceholder(material) ? undefined : finding('secret.private-key', place()),
};

const connection: Rule = {
  pattern: /:\/\/([^\s:@/"'`]{0,100}):([^\s@/"'`]{4,200})@([\w.-]{1,253})/g,
  judge([, user = '', password = '', host = ''], place) {
    if (isStockPassword(password) || password === user) return undefined;
    return finding('secret.connection', place(), { masked: `${MASK}@${host}` });
  },
};

const assignment: Rule = {
  pattern:
    /[:=](?<=((?:key|secret|token|passw(?:or)?d)["']?[ \t]{0,8}).)(?:(?<=:)=)?[ \t]{0,8}["'`]?([\w+/=!@#%^&*~-]{12,200})(?![\w.(])/gi,
  judge: ({ 1: lead = '', 2: value = '', input, index }, place) =>
    judgeNamedValue(value, input, index - lead.length, place),
};

const bearer: Rule = {
  pattern: /bearer ([\w+/=~.-]{20,200})/gi,
  judge: ({ 1: value = '', input, index }, place) => judgeNamedValue(value, input, index, place),
};

/** `index` is where the telling word starts, such as the `key` of `api_key`. */
function judgeNamedValue(value: string, text: string, index: number, place: () => Place) {
  if (!/\d/.test(value) || !looksRandom(value) || isPlaceholder(value)) return undefined;
  const before = /[\w-]*$/.exec(text.slice(Math.max(0, index - 40), index))?.[0] ?? '';
  const name = before + (/^\w+/.exec(text.slice(index, index + 10))?.[0] ?? '');
  // Most things called "key" are no credential: cache keys, public keys, map keys.
  if (/key$/i.test(name) && !/api|secret|access|private|auth|account|app/i.test(name)) {
    return undefined;
  }
  return finding('secret.assignment', place(), { name, masked: MASK });
}

/** Most specific first: a line is reported once. */
const RULES = [token, privateKey, connection, assignment, bearer];

export function checkSecrets({ path, text }: TextFile): Finding[] {
  const byLine = new Map<number | undefined, Finding>();
  for (const rule of RULES) {
    const lineAt = lineCounter(text);
    for (const match of text.matchAll(rule.pattern)) {
      const found = rule.judge(match, () => ({ path, line: lineAt(match.index) }));
      if (found && !byLine.has(found.line)) byLine.set(found.line, found);
      if (byLine.size >= MAX_PER_FILE) break;
    }
  }
  return [...byLine.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
