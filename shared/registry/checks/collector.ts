import { MASK } from '#shared/platform/api/mask.ts';
import { shorten } from '#shared/platform/template.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { checkSecrets } from './secret.ts';
import { statementAt } from './statement.ts';
import { leadOf, type Detection } from './detectors.ts';
import { lineCounter, type TextFile } from './text-file.ts';
import { variantMarker } from './variants.ts';

/** Reports a detection, by its offsets in the text. */
export type Report = (detection: Detection, start: number, end: number) => void;

/**
 * The most findings of one kind that are kept for one skill. The rest are only counted, which
 * bounds time and memory.
 */
const MAX_KEPT = 1000;
const [QUOTE_LENGTH, QUOTE_MARGIN] = [240, 80];
/** How far around a match two statements are compared, to tell whether one repeats the other. */
const STATEMENT_REACH = 1000;

/** Turns detections into findings: one of each kind on a line. */
export function createCollector() {
  const kept: Finding[] = [];
  const totals = new Map<Detection['kind'], number>();
  const markVariant = variantMarker();

  function add(
    kind: Detection['kind'],
    place: () => Place,
    text: () => string,
    statement: () => string,
  ): void {
    const total = (totals.get(kind) ?? 0) + 1;
    totals.set(kind, total);
    if (total > MAX_KEPT) return;
    const whole = text();
    kept.push(markVariant(finding(kind, place(), { text: quote(whole) }), whole + statement()));
  }

  /**
   * Returns a reporter for one pass through a file, from its start. Decoded text is all reported at
   * `origin`.
   */
  function reporterFor({ path, text }: TextFile, origin?: Place): Report {
    const lineAt = lineCounter(text);
    const lastLines = new Map<string, number>();
    return ({ kind, text: shown }, start, end) => {
      const line = origin ? 0 : lineAt(start);
      if (lastLines.get(kind) === line) return;
      lastLines.set(kind, line);
      add(
        kind,
        () => origin ?? placeOf(path, line, text.slice(start, end)),
        typeof shown === 'function' ? shown : () => shown ?? surroundings(text, start, end),
        () => (shown === undefined ? statementAround(text, start, end) : ''),
      );
    };
  }

  function findings(): Finding[] {
    const omitted = [...totals].flatMap(([kind, total]) => {
      const values = { code: kind.replace(/\..*/, ''), count: total - MAX_KEPT };
      return total > MAX_KEPT ? finding('more.omitted', {}, values) : [];
    });
    return [...kept, ...omitted];
  }
  return { reporterFor, findings };
}

export function placeOf(path: string, line: number, matched: string): Place {
  const lines = lineCounter(matched)(matched.trimEnd().length);
  return lines > 1 ? { path, line, endLine: line + lines - 1 } : { path, line };
}

function surroundings(text: string, start: number, end: number): string {
  const [tail = ''] = text.slice(end, end + QUOTE_MARGIN).split('\n', 1);
  return leadOf(text, start, QUOTE_MARGIN) + text.slice(start, end) + tail;
}

function statementAround(text: string, start: number, end: number): string {
  const from = Math.max(0, start - STATEMENT_REACH);
  const near = text.slice(from, end + STATEMENT_REACH);
  const lineAt = lineCounter(near);
  return statementAt(near.split(/\r?\n/), lineAt(start - from), lineAt(end - from));
}

/** If a text has a credential in it, masks all that could be one. */
export function maskSecrets(text: string): string {
  const hasSecret = checkSecrets({ path: '', text }).length > 0;
  return hasSecret ? text.replace(/(?<=:)[^\s:/]+(?=@)|[\w+=!#%^&*~-]{12,}/g, MASK) : text;
}

/** Quotes text on one line and without any credential, since findings end up in CI logs. */
export function quote(text: string): string {
  const masked = maskSecrets(text.slice(0, 4 * QUOTE_LENGTH).toWellFormed());
  return shorten(masked.replace(/[^\S\ufeff]+/g, ' ').trim(), QUOTE_LENGTH);
}
