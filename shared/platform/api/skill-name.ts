import { z } from 'zod';
import { FIELD_PROBLEMS } from '../errors/field-messages.ts';
import { LIMITS } from '../limits.ts';

export const NAME_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export const skillNameSchema = z
  .string()
  .max(LIMITS.nameLength)
  .regex(NAME_PATTERN, FIELD_PROBLEMS.skill_name);
