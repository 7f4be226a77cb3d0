import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { fillTemplate, shorten, shortenValues, type TemplateArguments } from '../template.ts';
import { FINDINGS, type FindingKind } from './catalog.ts';

/** Most serious first. Only `error` makes an item invalid. */
export const LEVELS = ['error', 'danger', 'warning', 'info'] as const;

export const findingSchema = z.object({
  level: z.enum(LEVELS),
  code: z.string(),
  reason: z.string().describe('With `code`, picks the wording, so that a client can translate it'),
  message: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  path: z.string().optional(),
  line: z.int().optional(),
});

export const findingCountsSchema = z.record(z.enum(LEVELS), z.int());

export type Level = (typeof LEVELS)[number];
export type Finding = z.infer<typeof findingSchema>;
export type FindingCounts = z.infer<typeof findingCountsSchema>;
export type Place = Pick<Finding, 'path' | 'line'>;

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

export function hasError(findings: Finding[]): boolean {
  return findings.some(({ level }) => level === 'error');
}

export function countFindings(findings: Finding[]): FindingCounts {
  const counts = { error: 0, danger: 0, warning: 0, info: 0 };
  for (const { level } of findings) counts[level] += 1;
  return counts;
}

export function mostSeriousFirst(findings: Finding[]): Finding[] {
  return findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** Puts the most serious first, and replaces each code's overflow with a count. */
export function arrangeFindings(findings: Finding[]): Finding[] {
  const seen = new Map<string, number>();
  const listed = mostSeriousFirst(findings).filter(({ code }) => {
    const position = (seen.get(code) ?? 0) + 1;
    seen.set(code, position);
    return position <= LIMITS.findingsPerCode;
  });
  const omitted = [...seen]
    .filter(([, total]) => total > LIMITS.findingsPerCode)
    .map(([code, total]) =>
      finding('more.omitted', {}, { code, count: total - LIMITS.findingsPerCode }),
    );
  return [...listed, ...omitted];
}
