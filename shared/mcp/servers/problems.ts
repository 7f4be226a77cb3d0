import { z } from 'zod';
import type { ProxyCode } from '#shared/platform/errors/proxy.ts';
import {
  fillTemplate,
  shortenValues,
  type TemplateArguments,
  type TemplateValues,
} from '#shared/platform/template.ts';
import { PROBLEMS, type ProblemCode } from './problem-messages.ts';

export const problemSchema = z.object({
  code: z.string(),
  cause: z.string(),
  fix: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

export type Problem = z.infer<typeof problemSchema>;

export function problem<Code extends ProblemCode>(
  code: Code,
  ...[given]: TemplateArguments<(typeof PROBLEMS)[Code][0]>
): Problem {
  const [cause, fix] = PROBLEMS[code];
  const values = given && shortenValues(given);
  return { code, cause: fillTemplate(cause, values).trim(), fix, values };
}

export function proxyProblem({
  code,
  details,
}: {
  code: ProxyCode;
  details: TemplateValues;
}): Problem {
  const [cause, fix] = PROBLEMS[code];
  return { code, cause: fillTemplate(cause, details), fix, values: shortenValues(details) };
}

/** An MCP problem as an error that can be thrown. */
export class Fault extends Error {
  readonly problem: Problem;

  constructor(found: Problem) {
    super(found.cause);
    this.problem = found;
  }
}

export function fault<Code extends ProblemCode>(
  code: Code,
  ...values: TemplateArguments<(typeof PROBLEMS)[Code][0]>
): Fault {
  return new Fault(problem(code, ...values));
}
