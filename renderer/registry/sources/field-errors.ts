import { codeOf, describeError } from '#renderer/platform/errors.ts';
import type { SOURCE_ERRORS } from '#shared/registry/sources/errors.ts';

type Field = 'url' | 'ref' | 'token';

const FIELD_OF_CODE: Partial<Record<string, Field>> = {
  source_address_invalid: 'url',
  source_address_differs: 'url',
  source_owner_only: 'url',
  source_missing: 'url',
  source_moved: 'url',
  source_incomplete: 'url',
  source_request_secret: 'url',
  source_ref_invalid: 'ref',
  source_ref_missing: 'ref',
  source_ref_unsupported: 'ref',
  source_no_commits: 'ref',
  source_token_needed: 'token',
  source_token_refused: 'token',
  source_token_unused: 'token',
  source_token_again: 'token',
  source_token_in_clear: 'token',
} satisfies Partial<Record<keyof typeof SOURCE_ERRORS, Field>>;

/** Says which field a failure to read a source is about, if it is about one. */
export function fieldOfCode(code: string | undefined): Field | undefined {
  return FIELD_OF_CODE[code ?? ''];
}

/** Gives an error to the field that can mend it. Any other is `general`. */
export function placeError(error: unknown): Partial<Record<Field, string>> & { general?: unknown } {
  const field = fieldOfCode(codeOf(error));
  return field ? { [field]: describeError(error) } : { general: error };
}
