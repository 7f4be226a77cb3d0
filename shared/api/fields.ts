import { z } from 'zod';

/** The last moment that a JavaScript Date can hold. */
const MAX_TIME = 8.64e15;

export const timeSchema = z.int().min(0).max(MAX_TIME).describe('Epoch milliseconds');

/** `1`, `true`, `0` or `false` in a query string. */
export const flagSchema = z.stringbool();

/** A whole number in a query string. */
export const numberParameter = z.coerce.number<number>().int().min(0);

export const searchParameter = z.string().trim().max(200).optional();
