import { z } from 'zod';
import { FIELD_PROBLEMS } from '../errors/field-catalog.ts';
import { LIMITS } from '../limits.ts';

const NAME_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export const skillNameSchema = z
  .string()
  .max(LIMITS.nameLength)
  .regex(NAME_PATTERN, FIELD_PROBLEMS.skill_name);

export function isValidName(name: string): boolean {
  return name.length <= LIMITS.nameLength && NAME_PATTERN.test(name);
}

/** The nearest valid name: "Release Notes" and "releaseNotes" both give "release-notes". */
export function suggestName(name: string): string {
  const suggestion = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, LIMITS.nameLength)
    .replace(/-$/, '');
  return suggestion || 'my-skill';
}
