import { relative } from 'node:path';
import { kindOfKey } from '#shared/delivery/plugins/places.ts';
import type { PartState, PluginPreview } from '#shared/delivery/plugins/schemas.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { shortPathOf, type Home, type Scope } from '../installer/home.ts';
import { inspectPart, locatePart, type Location } from '../parts/inspect.ts';
import type { Hashes } from '../parts/part.ts';
import type { PluginPlan } from './plan.ts';

/** Compares each recorded part with the disk. One in a file that cannot be read counts as edited. */
export function describeParts(home: Home, scope: Scope, parts: Hashes): PartState[] {
  return Object.entries(parts).flatMap(([key, hash]): PartState | [] => {
    const kind = kindOfKey(key, scope !== '');
    if (!kind) return [];
    try {
      const location = locatePart(home, scope, key);
      const found = inspectPart(home, location, [hash]).hash;
      const state = found === hash ? 'installed' : found === null ? 'missing' : 'edited';
      return { kind, place: labelOf(home, scope, location), state };
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return { kind, place: key, state: 'edited' };
    }
  });
}

export function describeChanges(home: Home, plan: PluginPlan): PluginPreview['changes'] {
  const { scope } = plan.installation;
  return plan.changes.map(({ key, location, found, next, conflict = null }) => ({
    kind: next?.kind ?? kindOfKey(key, scope !== '') ?? 'files',
    place: labelOf(home, scope, location),
    change: !next ? 'remove' : found.hash === null ? 'add' : 'update',
    conflict,
  }));
}

export function labelOf(home: Home, scope: Scope, { path, slot }: Location): string {
  const file = scope ? relative(scope, path) : shortPathOf(home, path);
  return slot ? `${file} (${slot.keys.join('.')})` : file;
}
