import { describeProblem } from '#renderer/features/mcp/problems.ts';
import type { FieldError } from '#renderer/ui/field-scope.ts';
import { locale } from '#renderer/ui/translate.ts';
import type { Failure } from '#shared/errors/app-error.ts';
import { fillTemplate } from '#shared/template.ts';
import { CHINESE_ERRORS } from './errors.zh.ts';
import { t } from './words.ts';

/** Without a `failure`, the answer did not come from Skilldesk, or none came. */
export class ApiError extends Error {
  readonly status: number;
  readonly failure: Failure | undefined;

  constructor(status: number, failure?: Failure) {
    super(failure?.message);
    this.status = status;
    this.failure = failure;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.failure?.code : undefined;
}

/** The parts of an error that are about single values of the request. */
export function fieldErrorsOf(error: unknown): FieldError[] {
  const fields = error instanceof ApiError ? error.failure?.fields : undefined;
  return (fields ?? []).map(({ field, message }) => ({ field, text: message }));
}

export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  if (!error.failure) return t('unreachable');
  return describeFailure(error.failure);
}

/** In the viewer's language. */
export function describeFailure({ code, message, details }: Failure): string {
  if (code === 'mcp_failed' && details) {
    const told = { code: String(details.problem), cause: message, fix: '', values: details };
    return Object.values(describeProblem(told)).join('');
  }
  const templates: Partial<Record<string, string>> = locale.value === 'zh' ? CHINESE_ERRORS : {};
  return templates[code] ? fillTemplate(templates[code], details) : message;
}
