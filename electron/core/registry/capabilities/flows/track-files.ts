import { baseName } from '../commands/meaning.ts';
import type { PlacedEffect } from '../join-files.ts';
import { outputOf, STANDARD_OUTPUT } from './script-channels.ts';
import { isDevice, isDownload, normalizePath } from '../targets.ts';
import { derivedFrom, GAP, type Origin, type Value } from '../values.ts';

export type Files = ReturnType<typeof trackFiles>;

/**
 * Remembers what is written to each file, and what each script prints and is handed, so that a
 * value can be followed from one script to another.
 */
export function trackFiles(effects: PlacedEffect[]) {
  const written = new Map<string, { origins: Origin[]; by: PlacedEffect }>();
  const handed = new Map<string, Value>();

  /** A path with a gap, or in a document's example, is the same only within one file. */
  function keyOf(text: string, { file, inDocument }: PlacedEffect): string | undefined {
    const path = normalizePath(text);
    if (path === STANDARD_OUTPUT) return outputOf(file).name;
    if (isDevice(path) || !/[^\u{a66e}/.]/u.test(path)) return undefined;
    return path.includes(GAP) || inDocument ? `${file}\n${path}` : path;
  }
  const writtenTo = (path: string, at: PlacedEffect) => written.get(keyOf(path, at) ?? '');

  function originsOf(value: Value | undefined, at: PlacedEffect): Origin[] {
    return (value?.origins ?? []).flatMap((origin) => [
      origin,
      ...((origin.kind === 'argument' && handed.get(baseName(at.file))?.origins) || []),
      ...(origin.kind === 'file' ? (writtenTo(origin.name, at)?.origins ?? []) : []),
    ]);
  }

  for (const effect of effects) {
    if (effect.kind === 'run-file' && effect.data) {
      const script = baseName(effect.path.text);
      handed.set(script, derivedFrom(handed.get(script), effect.data));
    }
    const key = effect.kind === 'write' && effect.data && keyOf(effect.path.text, effect);
    if (!key) continue;
    const earlier = written.get(key);
    const all = [...(earlier?.origins ?? []), ...originsOf(effect.data, effect)];
    const { origins = [] } = derivedFrom({ text: GAP, origins: all });
    written.set(key, { origins, by: earlier?.origins.some(isDownload) ? earlier.by : effect });
  }
  return { writtenTo, originsOf };
}
