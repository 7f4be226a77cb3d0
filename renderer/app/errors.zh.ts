import type { ERRORS } from '#shared/app/errors.ts';

export const CHINESE_ERRORS: Record<keyof typeof ERRORS, string> = {};
