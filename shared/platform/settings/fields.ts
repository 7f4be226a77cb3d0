import { z } from 'zod';
import { FIELD_PROBLEMS } from '../errors/field-messages.ts';

export const trustedHostSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(253)
  .regex(
    /^(?:\*\.(?=.+\.))?[\p{L}\d_-]+(?:\.[\p{L}\d_-]+)*$|^\[[\da-f:.]+\]$/u,
    FIELD_PROBLEMS.host_pattern,
  );

export const MAX_DAILY_TOKENS = 1_000_000_000_000;

export const dailyTokensSchema = z.int().min(0).max(MAX_DAILY_TOKENS);
