import type { Meta } from './schemas.ts';

// A push's `meta.basedOn` names the versions from which its skills were edited, as "notes@1 review@3".

export function writeBasedOn(skills: { name: string; version: number }[]): string | undefined {
  const pairs = new Set(skills.map(({ name, version }) => `${name}@${version}`));
  return [...pairs].join(' ') || undefined;
}

/** Reads the version that a skill was edited from. If several copies are named, the oldest counts. */
export function readBasedOn({ basedOn }: Meta, name: string): number | undefined {
  const versions = (typeof basedOn === 'string' ? basedOn.split(' ') : [])
    .filter((pair) => pair.startsWith(`${name}@`))
    .map((pair) => Number(pair.slice(name.length + 1)));
  return versions.filter(Number.isSafeInteger).sort((a, b) => a - b)[0];
}
