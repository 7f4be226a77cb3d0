import { describeProblem } from '#renderer/features/mcp/problems.ts';
import type { FieldError } from '#renderer/ui/field-scope.ts';
import { locale } from '#renderer/ui/translate.ts';
import type { Failure } from '#shared/errors/app-error.ts';
import type { ErrorCode } from '#shared/errors/catalog.ts';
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

/** Refusals that are about one field, though the request was well formed. */
const FIELD_OF_CODE: Partial<Record<string, string>> = {
  password_wrong: 'current',
  secret_needed: 'secret',
  sharing_port_taken: 'port',
  sharing_cannot_listen: 'port',
  sharing_interface_down: 'interface',
  sharing_certificate_unusable: 'certificateFile',
  image_unreachable: 'exampleImageUrl',
  path_not_absolute: 'path',
  folder_not_found: 'path',
  backup_folder_missing: 'path',
  database_not_found: 'path',
  too_many_tags: 'add',
} satisfies Partial<Record<ErrorCode, string>>;

/** The parts of an error that are about single values of the request. */
export function fieldErrorsOf(error: unknown): FieldError[] {
  if (!(error instanceof ApiError) || !error.failure) return [];
  const { code, fields } = error.failure;
  if (fields) return fields.map(({ field, message }) => ({ field, text: message }));
  const field = code.endsWith('name_taken') ? 'name' : FIELD_OF_CODE[code];
  return field ? [{ field, text: describeFailure(error.failure) }] : [];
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
