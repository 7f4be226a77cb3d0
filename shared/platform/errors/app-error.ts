import { z } from 'zod';
import type { ErrorCode } from '../contract-types.ts';
import {
  fillTemplate,
  shortenValues,
  type TemplateArguments,
  type TemplateValues,
} from '../template.ts';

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

type Definition = readonly [status: number, message: string];

export type ErrorTable = Record<string, Definition>;

/** A failure that the caller can understand and act on. `details` holds its message's values. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly definition: Definition;
  readonly status: number;
  readonly details: TemplateValues | undefined;
  readonly fields: FieldProblem[] | undefined;

  constructor(
    code: ErrorCode,
    definition: Definition,
    details?: TemplateValues,
    fields?: FieldProblem[],
  ) {
    const [status, template] = definition;
    const values = details && shortenValues(details);
    super(fillTemplate(template, values));
    this.code = code;
    this.definition = definition;
    this.status = status;
    this.details = values;
    this.fields = fields;
  }

  /** Returns the error as an answer has it, and as it is stored when work in the background fails. */
  toBody(): Failure {
    return { code: this.code, message: this.message, details: this.details, fields: this.fields };
  }

  /** Every 429 says how long to wait. */
  retryAfter(seconds: number): AppError {
    return new AppError(this.code, this.definition, {
      ...this.details,
      retryAfterSeconds: Math.ceil(seconds),
    });
  }
}

interface FailureMaker<Table extends ErrorTable> {
  /** Makes an AppError. The compiler checks the values against the message's placeholders. */
  <Code extends keyof Table & string>(
    code: Code,
    ...values: TemplateArguments<Table[Code][1]>
  ): AppError;
  /**
   * Makes an error whose code is known only at run time, so that the compiler cannot check its
   * values.
   */
  of: (code: keyof Table & string, details?: TemplateValues, fields?: FieldProblem[]) => AppError;
  /** Returns a `failure` function that knows these errors as well. */
  with: <More extends ErrorTable>(more: More) => FailureMaker<Table & More>;
}

/** Makes the `failure` function for a table of errors. */
export function failureOf<Table extends ErrorTable>(table: Table): FailureMaker<Table> {
  const of = (code: keyof Table & string, details?: TemplateValues, fields?: FieldProblem[]) =>
    new AppError(code as ErrorCode, table[code] as Definition, details, fields);
  return Object.assign(of, {
    of,
    with: (more: ErrorTable) => failureOf({ ...table, ...more }),
  }) as FailureMaker<Table>;
}
