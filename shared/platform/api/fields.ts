import { z } from 'zod';
import { FIELD_PROBLEMS } from '../errors/field-messages.ts';

/** The last moment that a JavaScript Date can hold. */
const MAX_TIME = 8.64e15;

export const timeSchema = z.int().min(0).max(MAX_TIME).describe('Epoch milliseconds');

/** `1`, `true`, `0` or `false` in a query string. */
export const flagSchema = z.stringbool();

/** A whole number in a query string. */
export const numberParameter = z.coerce.number<number>().int().min(0);

export const searchParameter = z.string().trim().max(200).optional();

export const webAddressSchema = z
  .url({ protocol: /^https?$/, error: FIELD_PROBLEMS.http_address })
  .max(2000);

/** What a person or a thing is called. It is shown in lists, terminals and chat messages. */
export const nameSchema = z
  .string()
  .normalize('NFC')
  .trim()
  .min(1)
  .max(100)
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, FIELD_PROBLEMS.name_characters)
  .refine(
    (name) => !name || /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name),
    FIELD_PROBLEMS.name_invisible,
  );
