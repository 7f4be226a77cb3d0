import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { explainFileError } from '#core/platform/disk/file-errors.ts';
import { describeProblems, problemsOf } from '#shared/platform/errors/field-problems.ts';
import { Failure } from './failure.ts';

/** Reads a settings file that people may write by hand. */
export function readJsonFile<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): z.output<Schema> {
  let text = '';
  try {
    text = new TextDecoder().decode(readFileSync(file));
    return schema.parse(JSON.parse(text.trim() || '{}'), { reportInput: true });
  } catch (error) {
    // The parser's own message quotes the text around the fault, which may be a key.
    const syntax = /^<{7} /m.test(text)
      ? 'It has a merge conflict: resolve that first.'
      : 'It must be JSON in UTF-8, with no comments or trailing commas.';
    const cause =
      error instanceof z.ZodError
        ? describeProblems(problemsOf(error))
        : error instanceof SyntaxError
          ? syntax
          : (explainFileError(error, file)?.message ?? String(error));
    throw new Failure('usage', 'config_invalid', `${file} cannot be used. ${cause}`);
  }
}
