import { PIPED_TO_RUNNER } from './remote-exec.ts';
import { pattern, type Detector } from './detectors.ts';

/** The shortest run to decode is long enough for `curl a.io/x | sh`. */
const MIN_RUN = 20;
/** Shorter text than this is reported only if the checks find something in it. */
export const LONG_TEXT = 32;

const IS_IN_RUN = new Uint8Array(0x10000);
for (let code = 0; code < 0x80; code++) {
  IS_IN_RUN[code] = Number(/[\w+/\\-]/.test(String.fromCharCode(code)));
}
const WRAPPED_WIDTH = 60;
/** A longer block is read in pieces, so that one which ends in binary is not tried from every line. */
const MAX_WRAPPED_LINES = 16;
const ESCAPES = /^(?:\\x[\da-f]{2})+/i;
const HEX = /^(?:0x)?([\da-f]+)$/i;
const NEVER_IN_TEXT = /[^\t\n\r -~\x80-\xf4]/;
const PLAIN_DATA =
  /^\s*(?:<\?xml[^>]{0,100}>\s*)?<svg\b[^]*<\/svg>\s{0,8}$|^\{\s*"_type": ?"https:\/\/in-toto\.io\/Statement\/[^]*\}\s{0,8}$/;
const SCRIPT_OR_SENTENCE =
  /<(?:script|text|foreignObject)|\son[a-z]{1,20} ?=|javascript:|[a-z]{2}\s[a-z]{2,20}\s[a-z]{2,20}\s[a-z]{2}|[\u4e00-\u9fff]{4}/i;

const decoder = new TextDecoder();

export interface Decoded {
  text: string;
  start: number;
  end: number;
}

export const ENCODED_DETECTORS: Detector[] = [
  {
    starts: ['base64 -d', 'base64 --decode', 'xxd -r'],
    then: pattern`[^\n|]{0,20}${PIPED_TO_RUNNER}`,
    judge: () => ({ kind: 'encoded.run' }),
  },
  {
    starts: ['b64decode(', 'atob(', 'FromBase64String('],
    after: /(?<![\w.])(?:exec|eval|iex|Function) ?\([\w.:[\]( ]{0,80}/,
    judge: () => ({ kind: 'encoded.run' }),
  },
];

/**
 * Whether decoded text is of a kind that is encoded as a matter of course, and has no script and no
 * sentence in it: an SVG icon, or the list of hashes in a signature.
 */
export function isPlainData(text: string): boolean {
  return PLAIN_DATA.test(text) && !SCRIPT_OR_SENTENCE.test(text);
}

/** Decodes the runs of base64 or hex that are text. */
export function* decodeRuns(text: string): Generator<Decoded> {
  for (let start = nextRun(text, 0), end; start >= 0; start = nextRun(text, end + 1)) {
    end = endOfRun(text, start);
    if (decode(text.slice(start, Math.min(end, start + 24))) === undefined) continue;

    for (const last of new Set([endOfWrapped(text, start, end), end])) {
      const decoded = decode(text.slice(start, last).replace(/\s/g, ''));
      end = last;
      if (decoded === undefined) continue;
      yield { text: decoded, start, end };
      break;
    }
  }
}

/**
 * Finds the next run by looking ahead and then back, and so reads about one character in five of
 * prose.
 */
function nextRun(text: string, from: number): number {
  const [isInRun, { length }] = [IS_IN_RUN, text];
  for (let start = from, known = from; start + MIN_RUN <= length;) {
    let gap = start + MIN_RUN - 1;
    while (gap >= known && isInRun[text.charCodeAt(gap)] === 1) gap -= 1;
    if (gap < known) return start;
    known = start + MIN_RUN;
    start = gap + 1;
  }
  return -1;
}

function endOfRun(text: string, start: number): number {
  let end = start;
  while (end < text.length && IS_IN_RUN[text.charCodeAt(end)] === 1) end += 1;
  return end;
}

/** A long line goes on in the next, if that holds nothing else. */
function endOfWrapped(text: string, start: number, firstEnd: number): number {
  let [line, end] = [start, firstEnd];
  for (let count = 0; count < MAX_WRAPPED_LINES && end - line >= WRAPPED_WIDTH; count++) {
    line = end + (/^\r?\n[ \t]*/.exec(text.slice(end, end + 20))?.[0].length ?? 0);
    const next = endOfRun(text, line);
    if (next === line || !/^[=\r\n"'`]?$/.test(text.charAt(next))) break;
    end = next;
  }
  return end;
}

function decode(run: string): string | undefined {
  const hex = ESCAPES.exec(run)?.[0].replace(/\\x/gi, '') ?? HEX.exec(run)?.[1];
  const base64 = () =>
    run.replace(/\\n/g, '').replace(/\\.*/, '').replace(/-/g, '+').replace(/_/g, '/');
  const binary = hex ? fromHex(hex) : fromBase64(base64());
  // PowerShell encodes its commands as UTF-16.
  const narrow = binary[1] === '\0' && binary[3] === '\0' ? binary.replaceAll('\0', '') : binary;
  if (NEVER_IN_TEXT.test(narrow)) return undefined;
  const bytes = new Uint8Array(narrow.length).map((_, index) => narrow.charCodeAt(index));
  // A cut may fall inside a character, at either end.
  const text = decoder.decode(bytes).replace(/^\ufffd{1,3}|\ufffd$/g, '');
  return text.length < 3 || text.includes('\ufffd') ? undefined : text;
}

function fromHex(hex: string): string {
  return hex.replace(/..?/g, (pair) => String.fromCharCode(parseInt(pair, 16)));
}

function fromBase64(run: string): string {
  return atob(run.length % 4 === 1 ? run.slice(0, -1) : run);
}
