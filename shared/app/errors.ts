import { failure as earlier } from '#shared/trials/errors.ts';

/** This domain's failures: each stable code, with its HTTP status and English message. */
export const ERRORS = {} as const;

/** Makes one of these failures, or one of an earlier domain's. */
export const failure = earlier.with(ERRORS);
