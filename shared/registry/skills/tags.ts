import { z } from 'zod';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';

/** "Code  Review " and "code review" are one tag. */
export function normalizeTag(typed: string): string {
  return typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Matches what people type between tags. */
export const TAG_SEPARATOR = /[,，、]/;

export const tagSchema = z
  .string()
  .overwrite(normalizeTag)
  .min(1)
  .max(SKILL_LIMITS.tagLength)
  .regex(/^[^,、\p{Cc}\p{Cs}]*$/u, FIELD_PROBLEMS.tag_characters);

export const tagsSchema = z
  .array(tagSchema)
  .overwrite((tags) => [...new Set(tags)].sort())
  .max(SKILL_LIMITS.tagsPerSkill);
