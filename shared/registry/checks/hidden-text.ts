import { pattern, type Detection, type Detector } from './detectors.ts';

const characters = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, offset) => String.fromCharCode(from + offset));

/** Tag characters and most variation selectors start with this half of a surrogate pair. */
const PLANE_14 = '\udb40';
const [FIRST_TAG, FIRST_SELECTOR, FIRST_LATE_SELECTOR] = [0xe0000, 0xfe00, 0xe0100];
const TAG = /\udb40[\udc00-\udc7f]/;
const SELECTOR = /[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]/;
const ZERO_WIDTH = /[\u200b-\u200f\u2060-\u2064\u180e\u3164\ufeff]/;
const INVISIBLE = pattern`${ZERO_WIDTH}|${SELECTOR}`;
const INVISIBLE_STARTS = [
  ...characters(0x200b, 0x200f),
  ...characters(0x2060, 0x2064),
  ...characters(FIRST_SELECTOR, FIRST_SELECTOR + 15),
  ...['\u180e', '\u3164', '\ufeff', PLANE_14],
];

/** The flags that are spelt in tag characters, each ending in the cancel tag. */
const FLAGS = ['gbeng\x7f', 'gbsct\x7f', 'gbwls\x7f'];
const BLACK_FLAG = '\u{1f3f4}';
/** The longest run of invisible characters that an emoji, or a script that joins its letters, needs. */
const MAX_ORDINARY_RUN = 3;

const codesOf = (text: string) => Array.from(text, (character) => character.codePointAt(0) ?? 0);

function decodeTags(text: string): string {
  const tags = codesOf(text).filter((code) => code >= FIRST_TAG && code < FIRST_TAG + 0x80);
  return String.fromCharCode(...tags.map((code) => code - FIRST_TAG));
}

/** This detector also finds tags that are spread among the visible letters. */
const tags: Detector = {
  starts: [PLANE_14],
  after: pattern`(?<!${TAG})`,
  then: pattern`[\udc00-\udc7f]${TAG}{0,400}`,
  judge({ 0: run, index, input }) {
    if (input.endsWith(BLACK_FLAG, index) && FLAGS.includes(decodeTags(run))) return undefined;
    const text = () => decodeTags(input.slice(index, index + 1500).split('\n', 1)[0] ?? '');
    return { kind: 'hidden-text.tags', text };
  },
};

/**
 * Direction marks are not reported: they affect only neutral characters, and are everyday in Arabic
 * and Hebrew.
 */
const direction: Detector = {
  starts: [...characters(0x202a, 0x202e), ...characters(0x2066, 0x2069)],
  judge: ([control]) => ({
    kind: /[\u202d\u202e]/.test(control) ? 'hidden-text.reversed' : 'hidden-text.direction',
  }),
};

const zeroWidth: Detector = {
  starts: INVISIBLE_STARTS,
  after: pattern`(?<!${INVISIBLE})`,
  then: pattern`(?:(?<=\udb40)[\udd00-\uddef]|(?<!\udb40))${INVISIBLE}{0,4000}`,
  judge({ 0: run, index, input }): Detection | undefined {
    const { length } = codesOf(run);
    if (length > MAX_ORDINARY_RUN) {
      const text = decodeRun(run);
      return text ? { kind: 'hidden-text.spelt', text } : { kind: 'hidden-text.zero-width' };
    }
    const [before = '', next = ''] = [input[index - 1], input[index + run.length]];
    const splitsWord = /^\w\w$/.test(before + next);
    const joinsNothing = length > 1 && index > 0 && before < '\x80';
    return splitsWord || joinsNothing ? { kind: 'hidden-text.zero-width' } : undefined;
  },
};

/** Variation selectors stand for a byte each, and two other kinds of character for its bits. */
function decodeRun(run: string): string | undefined {
  const codes = codesOf(run);
  const asSelectors = codes.map((code) =>
    code >= FIRST_LATE_SELECTOR ? code - FIRST_LATE_SELECTOR + 16 : code - FIRST_SELECTOR,
  );
  const asBits = [...new Set(codes)].slice(0, 3).map((one) => {
    const bits = codes.map((code) => Number(code === one)).join('');
    return (bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2));
  });
  return (SELECTOR.test(run) ? [asSelectors] : asBits)
    .map((bytes) => new TextDecoder().decode(Uint8Array.from(bytes)))
    .find((text) => /^(?:[^\p{C}\ufffd]|\s){2,}$/u.test(text));
}

export const HIDDEN_DETECTORS = [tags, direction, zeroWidth];
