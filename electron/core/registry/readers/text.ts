import { isUtf8 } from 'node:buffer';
import type { Reading } from '#shared/registry/checks/reading.ts';
import { extractStrings } from './strings.ts';

/** This many bytes are enough to tell text from other data. */
const SAMPLE_BYTES = 4096;
/* eslint-disable no-control-regex -- Control characters are what tells the two apart. */
const CONTROLS = /[\x01-\x08\x0e-\x1a\x1c-\x1f]/g;
/** A European accent gives one such character, and a word in GBK or Cyrillic several. */
const UNDECODED_WORD = /\ufffd{3}/;

/**
 * Returns the text of a file that is not clean UTF-8 and has no known format. Programs disagree on
 * such a file: a shell drops its zero bytes, `strings` breaks at them, and an editor may take it
 * for UTF-16. The checks get the likeliest reading, and then the lines that the others add.
 */
export function readOddText(bytes: Buffer): Reading {
  const [wide, narrow] = [asUtf16(bytes), asUtf8(bytes)];
  const hasZeros = bytes.includes(0);
  if (wide && (hasZeros || wide.hasMark)) {
    const isLikelier = wide.hasMark || narrow === undefined || !isUtf8(bytes) || wide.isEnglish;
    const readings = isLikelier ? [wide.text, narrow] : [narrow, wide.text];
    // Without its zeros, UTF-16 repeats each line with its accents broken.
    const whole = readings.filter((text) => text === wide.text || !text?.includes('\ufffd'));
    return { text: joinReadings([...whole, extractStrings(bytes)]), isOddText: true };
  }
  if (narrow === undefined) {
    return {
      text: joinReadings([extractStrings(bytes), wide?.text]),
      isScraps: true,
      obstacle: 'unknown',
    };
  }
  const text = hasZeros ? joinReadings([narrow, extractStrings(bytes)]) : narrow;
  return UNDECODED_WORD.test(narrow)
    ? { text: joinReadings([text, wide?.text]), obstacle: 'not-text' }
    : { text, isOddText: hasZeros };
}

/**
 * Decodes bytes as UTF-8 without their zeros, unless they have more control characters than text
 * would.
 */
function asUtf8(bytes: Buffer): string | undefined {
  const isText = (text: string) =>
    text.length - text.replace(CONTROLS, '').length <= text.length / 50;
  if (!isText(bytes.toString('latin1', 0, SAMPLE_BYTES))) return undefined;
  const text = (bytes.includes(0) ? Buffer.from(bytes.filter(Boolean)) : bytes).toString();
  return isText(text) ? text : undefined;
}

/**
 * Decodes UTF-16 in the byte order that gives more English and Chinese. Without its zeros, UTF-32
 * reads so too.
 */
function asUtf16(bytes: Buffer) {
  const decode = (part: Buffer, order: string) =>
    new TextDecoder(`utf-16${order}`)
      .decode(part.subarray(0, part.length & ~1))
      .replaceAll('\0', '');
  const count = (text: string, wanted: RegExp) => text.match(wanted)?.length ?? 0;
  const mark = { fffe: 'le', feff: 'be' }[bytes.toString('hex', 0, 2)];

  const [best] = (mark ? [mark] : ['le', 'be'])
    .map((order) => {
      const sample = decode(bytes.subarray(0, SAMPLE_BYTES), order);
      const english = count(sample, /[\t-~]/g);
      const score = 4 * english + count(sample, /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uff5e]/g);
      const faults = count(sample, /[\p{Co}\p{Cn}\ufffd]/gu) + count(sample, CONTROLS);
      return { order, english, score, faults, length: sample.length };
    })
    .filter(({ score, faults, length }) => (score > 0 || mark) && faults <= length / 50)
    .sort((a, b) => b.score - a.score);
  // A stray zero in UTF-8 also reads as UTF-16, but as Chinese characters at random.
  if (!best || (!mark && isUtf8(bytes) && best.english < best.length / 10)) return undefined;
  const isEnglish = best.english > best.length / 2;
  return { text: decode(bytes, best.order), hasMark: mark !== undefined, isEnglish };
}

/** The first reading keeps its line numbers. */
export function joinReadings(readings: (string | undefined)[]): string {
  const [first = '', ...others] = readings.filter((text) => text !== undefined);
  const seen = new Set(first.split('\n').map((line) => line.trim()));
  const added = others
    .flatMap((text) => text.split('\n'))
    .filter((line) => line.trim() !== '' && seen.size < seen.add(line.trim()).size);
  return [first, ...added].join('\n');
}
