import type { QuotingKind } from '../findings/finding.ts';
import { StartTable } from './start-table.ts';

export interface Detection {
  kind: QuotingKind;
  /** What to show, if not the match and its surroundings. A function is called only if it is shown. */
  text?: string | (() => string);
}

/**
 * A pattern that is tried only where one of its `starts` is, in either case. To keep a scan linear,
 * every repeat is bounded, and a long one stops at the detector's next start.
 */
export interface Detector<Result = Detection> {
  /** Each start has at least three characters, or begins with one beyond Latin-1. */
  starts: readonly string[];
  after?: RegExp;
  then?: RegExp;
  judge(match: RegExpExecArray): Result | undefined;
}

/** Joins patterns, so that a long one can be written in named parts. */
export function pattern(pieces: TemplateStringsArray, ...parts: (RegExp | string)[]): RegExp {
  const sources = parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`));
  return new RegExp(String.raw(pieces, ...sources));
}

export function anyOf(words: readonly string[]): string {
  return `(?:${words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')})`;
}

/** Returns what stands before `index` on its line, as far back as `maxDistance`. */
export function leadOf(text: string, index: number, maxDistance: number): string {
  const before = text.slice(Math.max(0, index - maxDistance), index);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/**
 * Combines detectors so that one pass finds all their matches, in the order of the text. A pass for
 * each takes ten times as long.
 */
export function combineDetectors<Result>(detectors: Detector<Result>[]) {
  const table = new StartTable<{ detector: Detector<Result>; whole: RegExp }>();
  for (const detector of detectors) {
    const { starts, after, then } = detector;
    const source = `(?=${anyOf(starts)})(?<=${after?.source ?? ''})${anyOf(starts)}(?:${then?.source ?? ''})`;
    const entry = { detector, whole: new RegExp(source, then?.unicode ? 'iuy' : 'iy') };
    for (const start of starts) table.add(start, entry);
  }

  return (text: string, visit: (result: Result, match: RegExpExecArray) => void): void => {
    for (const at of table.placesIn(text)) {
      for (const { detector, whole } of table.entriesAt(text, at)) {
        whole.lastIndex = at;
        const match = whole.exec(text);
        const result = match && detector.judge(match);
        if (match && result) visit(result, match);
      }
    }
  };
}
