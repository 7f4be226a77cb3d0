import { z } from 'zod';
import { fillTemplate, shortenValues } from '../template.ts';
import type { TemplateArguments, TemplateValues } from '../template.ts';
import { ERRORS, type ErrorCode } from './catalog.ts';

export const errorDetailsSchema = z.record(z.string(), z.union([z.string(), z.number()]));

const fieldProblemSchema = z.object({
  field: z.string().describe('The path of the value, such as add.0. Empty for the whole body.'),
  kind: z.string(),
  limit: z.number().optional(),
  choices: z.string().optional(),
  message: z.string(),
});

export const errorBodySchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    details: errorDetailsSchema.optional(),
    fields: z.array(fieldProblemSchema).optional(),
  }),
});

export type FieldProblem = z.infer<typeof fieldProblemSchema>;
export type Failure = z.infer<typeof errorBodySchema>['error'];

/** A failure that the caller can understand and act on. `details` holds its message's values. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly details: TemplateValues | undefined;
  readonly fields: FieldProblem[] | undefined;

  constructor(code: ErrorCode, details?: TemplateValues, fields?: FieldProblem[]) {
    const [status, template] = ERRORS[code];
    const values = details && shortenValues(details);
    super(fillTemplate(template, values));
    this.code = code;
    this.status = status;
    this.details = values;
    this.fields = fields;
  }

  /** As an answer has it, and as it is stored where work in the background fails. */
  toBody(): Failure {
    return { code: this.code, message: this.message, details: this.details, fields: this.fields };
  }

  /** Every 429 says how long to wait. */
  retryAfter(seconds: number): AppError {
    return new AppError(this.code, { ...this.details, retryAfterSeconds: Math.ceil(seconds) });
  }
}

/** Makes an AppError. The compiler checks the values against the message's placeholders. */
export function failure<Code extends ErrorCode>(
  code: Code,
  ...[values]: TemplateArguments<(typeof ERRORS)[Code][1]>
): AppError {
  return new AppError(code, values);
}
