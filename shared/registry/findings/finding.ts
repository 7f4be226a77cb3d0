import { z } from 'zod';
import { LIMITS } from '#shared/platform/limits.ts';
import {
  fillTemplate,
  shorten,
  shortenValues,
  type TemplateArguments,
} from '#shared/platform/template.ts';
import { describeInner } from './inner.ts';
import { LEVELS } from './levels.ts';
import { FINDINGS, type FindingKind } from './messages.ts';
import { foldRepeats, placesOf } from './repeats.ts';

/** The most places that the listed findings of one code keep, which bounds an item's size. */
const MAX_PLACES_PER_CODE = 2000;

const innerSchema = z.object({
  path: z.string().optional().describe('Of a file in the archive, through any archives between'),
  page: z.int().optional().describe('Of a PDF'),
  line: z.int().optional().describe('In the text that was read from that file or page'),
  endLine: z.int().optional(),
});

const placeSchema = z.object({
  path: z.string().optional(),
  line: z.int().optional(),
  endLine: z.int().optional().describe('The last line, where it is about several'),
  inner: innerSchema.optional().describe('Where it is inside `path`, an archive or a document'),
});

const occurrenceSchema = placeSchema.extend({
  name: z.string().optional().describe('The tool or the file that is named there'),
  fingerprint: z.string().optional(),
});

export const findingSchema = z.object({
  level: z.enum(LEVELS),
  code: z.string(),
  reason: z.string().describe('With `code`, picks the wording, so that a client can translate it'),
  message: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  ...placeSchema.shape,
  occurrences: z
    .array(occurrenceSchema)
    .optional()
    .describe('Every place, the first included, if repeats were folded into this finding'),
});

export const findingCountsSchema = z.record(z.enum(LEVELS), z.int());

export type Finding = z.infer<typeof findingSchema>;
type Inner = z.infer<typeof innerSchema>;
export type FindingCounts = z.infer<typeof findingCountsSchema>;
export type Place = Pick<Finding, 'path' | 'line' | 'endLine'>;
/** The kinds whose message shows a piece of the skill, and no other value. */
export type QuotingKind = {
  [Kind in FindingKind]: (typeof FINDINGS)[Kind][1] extends `${infer Lead}{text}`
    ? Lead extends `${string}{${string}`
      ? never
      : Kind
    : never;
}[FindingKind];

export function finding<Kind extends FindingKind>(
  kind: Kind,
  place: Place,
  ...[given]: TemplateArguments<(typeof FINDINGS)[Kind][1]>
): Finding {
  const [level, template] = FINDINGS[kind];
  const [code = '', reason = ''] = kind.split('.');
  const values = given && shortenValues(given);
  const path = place.path && shorten(place.path, LIMITS.pathBytes);
  return { level, code, reason, message: fillTemplate(template, values), values, ...place, path };
}

/** Moves a finding about a file or a page into the skill's file that holds it. */
export function placeInside(found: Finding, path: string, inner: Inner): Finding {
  const { level, code, reason } = found;
  const [, template] = FINDINGS[`${code}.${reason}` as FindingKind];
  const namesFile = found.values?.path !== undefined;
  const innerPath = [path, inner.path].filter(Boolean).join('/');
  const values = namesFile ? shortenValues({ ...found.values, path: innerPath }) : found.values;
  const where = namesFile ? '' : describeInner(inner, 'page {page}');
  const place = where && `In ${where}: `;
  return {
    level,
    code,
    reason,
    message: place + fillTemplate(template, values),
    values,
    path,
    inner,
  };
}

export function hasError(findings: Finding[]): boolean {
  return findings.some(({ level }) => level === 'error');
}

export function mostSeriousFirst<Found extends Finding>(findings: Found[]): Found[] {
  return findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** Folds repeats, puts the most serious findings first, and caps their number. */
export function arrangeFindings(findings: Finding[]): Finding[] {
  const { listed, omitted } = capFindings(mostSeriousFirst(foldRepeats(findings)));
  return [...listed, ...omitted];
}

/**
 * Keeps the first findings of each code, and counts the rest together with any that were counted
 * before.
 */
export function capFindings<Found extends Finding>(findings: Found[]) {
  const [seen, rest] = [new Map<string, number>(), new Map<string, number>()];
  const places = new Map<string, number>();
  const add = (counts: Map<string, number>, code: string, count: number) =>
    counts.set(code, (counts.get(code) ?? 0) + count).get(code) ?? 0;

  const listed = findings.filter((found) => {
    const [{ code, values }, { length }] = [found, placesOf(found)];
    const isListed =
      code !== 'more' &&
      add(seen, code, 1) <= LIMITS.findingsPerCode &&
      add(places, code, length) <= MAX_PLACES_PER_CODE;
    if (code === 'more') add(rest, String(values?.code), Number(values?.count));
    else if (!isListed) add(rest, code, length);
    return isListed;
  });
  const omitted = [...rest].map(([code, count]) => finding('more.omitted', {}, { code, count }));
  return { listed, omitted };
}
