import { NAME_PATTERN } from '#shared/platform/api/skill-name.ts';
import { LIMITS } from '#shared/platform/limits.ts';

export function isValidName(name: string): boolean {
  return name.length <= LIMITS.nameLength && NAME_PATTERN.test(name);
}

/** Suggests the nearest valid name: "Release Notes" and "releaseNotes" both give "release-notes". */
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
