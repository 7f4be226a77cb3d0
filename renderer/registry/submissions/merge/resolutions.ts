import type { Resolution } from '#shared/registry/submissions/merge-schemas.ts';

interface Target {
  id: string;
  version: number;
}

// Resolutions outlast a reload, and a look at another item. They hold for one version of the
// target.
const keyOf = (itemId: string, { id, version }: Target) => `merge ${itemId} ${id} ${version}`;

export function resolutionsFor(itemId: string, target: Target): Resolution[] {
  return JSON.parse(sessionStorage.getItem(keyOf(itemId, target)) ?? '[]') as Resolution[];
}

export function saveResolution(itemId: string, target: Target, resolution: Resolution): void {
  const others = resolutionsFor(itemId, target).filter(({ path }) => path !== resolution.path);
  sessionStorage.setItem(keyOf(itemId, target), JSON.stringify([...others, resolution]));
}
