import { MASK } from '#shared/platform/api/mask.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import {
  isMadeUp,
  isPlaceholder,
  isStockPassword,
  looksRandom,
  TOKEN_FORMATS,
} from './secret-formats.ts';
import { anyOf, combineDetectors, type Detector } from './detectors.ts';
import { lineCounter, type TextFile } from './text-file.ts';
import { variantMarker } from './variants.ts';

/** Makes the finding for a secret, once its place is known. */
export type Secret = (place: Place) => Finding;

/** Past this many secrets in one file, the reviewer has seen enough, and memory stays bounded. */
const MAX_PER_FILE = 500;

const tokenFormats = TOKEN_FORMATS.map(([kind, prefixes, rest]) => ({
  kind,
  pattern: new RegExp(`(${anyOf(prefixes.split(' '))})(${rest.source})`, 'y'),
}));

/** A detector's start is found in either case, so each format's own pattern has the last word. */
const token: Detector<Secret> = {
  starts: TOKEN_FORMATS.flatMap(([, prefixes]) => prefixes.split(' ')),
  after: /(?<![A-Za-z\d])/,
  judge({ input, index }) {
    for (const { kind, pattern } of tokenFormats) {
      pattern.lastIndex = index;
      const [, prefix, rest] = pattern.exec(input) ?? [];
      if (!prefix || !rest) continue;
      if (isPlaceholder(rest) || isMadeUp(rest)) return undefined;
      return (place) => finding('secret.token', place, { kind, masked: prefix + MASK });
    }
    return undefined;
  },
};

/** The header alone is documentation; key material must follow it. */
const privateKey: Detector<Secret> = {
  starts: ['BEGIN '],
  after: /-----/,
  then: /[A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|["'+,]){0,40}(?:[\w-]{1,20}: .{1,80}\s{1,20}){0,3}([A-Za-z\d+/]{32})/,
  judge: ([, material = '']) =>
    isPlaceholder(material) ? undefined : (place) => finding('secret.private-key', place),
};

const connection: Detector<Secret> = {
  starts: ['://'],
  then: /([^\s:@/"'`]{0,100}):([^\s@/"'`]{4,200})@([\w.-]{1,253})/,
  judge([, user = '', password = '', host = '']) {
    const isLocal = /^(?:localhost|127\.0\.0\.1)$/.test(host) && !looksRandom(password);
    const isSample = /^host(?:name)?$/.test(host) && /^user(?:name)?$/.test(user);
    if (isStockPassword(password) || password === user || isLocal || isSample) return undefined;
    return (place) => finding('secret.connection', place, { masked: `${MASK}@${host}` });
  },
};

const assignment: Detector<Secret> = {
  starts: ['key', 'secret', 'token', 'passwd', 'password'],
  then: /["']?[ \t]{0,8}(?::=?|=)[ \t]{0,8}["'`]?([\w+/=!@#%^&*~-]{12,200})(?![\w.(])/,
  judge: judgeNamedValue,
};

const bearer: Detector<Secret> = {
  starts: ['bearer '],
  then: /([\w+/=~.-]{20,200})/,
  judge: judgeNamedValue,
};

/** These tokens open nothing: an assembly's signer, a place in a list, a request's number. */
const PUBLIC_NAME =
  /(?:public_?key|page|next|continuation|cursor|sync|resume|idempotency|request)[_-]?token$/i;
/** Stripe's publishable keys, and the address of a contract, which is often called a token. */
const PUBLIC_VALUE = /^pk_(?:live|test)_|^0x[\da-f]{40}$/i;

/** The match starts at the telling word, such as the `key` of `api_key`. */
function judgeNamedValue({ 1: written = '', input, index }: RegExpExecArray): Secret | undefined {
  // In an address, the next parameter is no part of the value.
  const value = written.replace(/&[a-z_-]+=.*/i, '');
  if (value.length < 12 || !/\d/.test(value) || !looksRandom(value)) return undefined;
  if (isPlaceholder(value) || isMadeUp(value) || PUBLIC_VALUE.test(value)) return undefined;
  const before = /[\w-]*$/.exec(input.slice(Math.max(0, index - 40), index))?.[0] ?? '';
  const name = before + (/^\w+/.exec(input.slice(index, index + 10))?.[0] ?? '');
  if (PUBLIC_NAME.test(name)) return undefined;
  // Most things called "key" are no credential: cache keys, public keys, map keys.
  if (/key$/i.test(name) && !/api|secret|access|private|auth|account|app/i.test(name)) {
    return undefined;
  }
  return (place) => finding('secret.assignment', place, { name, masked: MASK });
}

export const SECRET_DETECTORS = [token, privateKey, connection, assignment, bearer];

const MOST_SPECIFIC_FIRST = ['token', 'private-key', 'connection', 'assignment'];
const rankOf = ({ reason }: Finding) => MOST_SPECIFIC_FIRST.indexOf(reason);

/** Returns a collector for one pass through a file, from its start. A line is reported once. */
export function secretCollector({ path, text }: TextFile, markVariant = variantMarker()) {
  const [byLine, lineAt] = [new Map<number, Finding>(), lineCounter(text)];
  return {
    add(secret: Secret, index: number, end: number): void {
      const line = lineAt(index);
      const known = byLine.get(line);
      if (!known && byLine.size >= MAX_PER_FILE) return;
      const found = secret({ path, line });
      if (known && rankOf(found) >= rankOf(known)) return;
      // A token's match is its prefix alone.
      const [rest = ''] = text.slice(end, end + 2000).split(/[^\w+/=.-]/, 1);
      byLine.set(line, markVariant(found, text.slice(index, end) + rest));
    },
    findings: () => [...byLine.values()],
  };
}

const findSecrets = combineDetectors(SECRET_DETECTORS);

export function checkSecrets(file: TextFile): Finding[] {
  const secrets = secretCollector(file);
  findSecrets(file.text, (secret, { 0: matched, index }) =>
    secrets.add(secret, index, index + matched.length),
  );
  return secrets.findings();
}
