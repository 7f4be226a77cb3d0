import type { z } from 'zod';
import { failure } from '../errors.ts';
import { fillTemplate, shorten } from '../template.ts';
import { AppError, type FieldProblem } from './app-error.ts';
import { FIELD_PROBLEMS, type FieldProblemKind } from './field-messages.ts';

type Issue = z.core.$ZodIssue;
type Facts = Pick<FieldProblem, 'limit' | 'choices'>;

/** A request may be wrong in thousands of places. */
const MOST_REPORTED = 20;

const KIND_OF_MESSAGE = new Map(
  Object.entries(FIELD_PROBLEMS).map(([kind, text]) => [text as string, kind as FieldProblemKind]),
);

const KIND_OF_TYPE: Partial<Record<string, FieldProblemKind>> = {
  string: 'not_text',
  number: 'not_number',
  int: 'not_whole',
  boolean: 'not_boolean',
  array: 'not_list',
  tuple: 'not_list',
  object: 'not_object',
  record: 'not_object',
};

export function fieldProblem(
  field: string,
  kind: FieldProblemKind,
  facts: Facts = {},
): FieldProblem {
  const message = fillTemplate(FIELD_PROBLEMS[kind], facts);
  return { field: shorten(field, 200), kind, ...facts, message };
}

/**
 * Lists the first problem of each value. Parse with `reportInput`, which tells a missing value from
 * a wrong one.
 */
export function problemsOf({ issues }: { issues: Issue[] }): FieldProblem[] {
  const all = issues.slice(0, 3 * MOST_REPORTED).flatMap((issue) => explain(issue, []));
  const firsts = new Map<string, FieldProblem>();
  for (const one of all) if (!firsts.has(one.field)) firsts.set(one.field, one);
  return [...firsts.values()].slice(0, MOST_REPORTED);
}

/** Describes the problems in one text, for where there is no field to show them beside. */
export function describeProblems(problems: FieldProblem[]): string {
  return problems
    .map(({ field, message }) => (field ? `Check "${field}". ${message}` : message))
    .join(' ');
}

export function invalidFields(problems: FieldProblem[]): AppError {
  return failure.of('invalid_request', { problems: describeProblems(problems) }, problems);
}

export function invalidField(field: string, kind: FieldProblemKind): AppError {
  return invalidFields([fieldProblem(field, kind)]);
}

function explain(issue: Issue, outer: PropertyKey[]): FieldProblem[] {
  const path = [...outer, ...issue.path];
  const field = path.map(String).join('.');
  const as = (kind: FieldProblemKind, facts?: Facts) => [fieldProblem(field, kind, facts)];
  const asChoice = (values: readonly unknown[]) =>
    as('not_a_choice', { choices: values.map(String).join(', ') });

  const ownKind = KIND_OF_MESSAGE.get(issue.message);
  if (ownKind) return as(ownKind);
  switch (issue.code) {
    case 'invalid_type': {
      const isMissing = field !== '' && 'input' in issue && issue.input === undefined;
      return as(isMissing ? 'required' : (KIND_OF_TYPE[issue.expected] ?? 'wrong_form'));
    }
    case 'too_small':
      return as(kindOfTooSmall(issue), { limit: Number(issue.minimum) });
    case 'too_big':
      return as(kindOfTooBig(issue, path), { limit: Number(issue.maximum) });
    case 'invalid_value':
      return asChoice(issue.values);
    case 'unrecognized_keys':
      return issue.keys
        .slice(0, MOST_REPORTED)
        .map((key) => fieldProblem(field ? `${field}.${key}` : key, 'unknown'));
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues.flatMap((inner) => explain(inner, path));
    case 'invalid_union': {
      if ('options' in issue && issue.options) return asChoice(issue.options);
      const nearest = nearestOf(issue.errors);
      return nearest ? nearest.flatMap((inner) => explain(inner, path)) : as('wrong_form');
    }
    default:
      return as('wrong_form');
  }
}

function kindOfTooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall) {
  if (origin === 'string') return minimum === 1 ? 'required' : 'too_short';
  if (origin === 'array') return 'too_few';
  return inclusive === false ? 'not_above' : 'too_small';
}

function kindOfTooBig({ origin, inclusive }: z.core.$ZodIssueTooBig, path: PropertyKey[]) {
  if (origin === 'string') return typeof path.at(-1) === 'number' ? 'entry_too_long' : 'too_long';
  if (origin === 'array') return 'too_many';
  return inclusive === false ? 'not_below' : 'too_large';
}

/**
 * Returns the issues of the alternative that was most likely meant: one of the right type, with the
 * fewest issues.
 */
function nearestOf(alternatives: Issue[][]): Issue[] | undefined {
  const isOtherType = ({ code, path }: Issue) =>
    path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
  const distanceOf = (issues: Issue[]) => (issues.some(isOtherType) ? Infinity : issues.length);
  return alternatives.toSorted((a, b) => distanceOf(a) - distanceOf(b) || 0)[0];
}
