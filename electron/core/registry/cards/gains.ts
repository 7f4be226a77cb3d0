import type { FileChange } from '#shared/platform/files/manifest.ts';
import { compareCapabilities } from '#shared/registry/capabilities/compare.ts';
import { CAPABILITY_KINDS, type UnreadCode } from '#shared/registry/capabilities/schemas.ts';
import type { Risk } from '#shared/registry/findings/schemas.ts';
import { compareParts } from '#shared/registry/plugins/compare.ts';
import { runsByItself } from '#shared/registry/plugins/part-types.ts';
import type { Analysis } from './analysis.ts';

/** Sums up what members would gain, for the inbox and for bulk approval. With nothing published, all is new. */
export function gainsOf(
  analysis: Analysis | undefined,
  published: Analysis | undefined,
  changes: FileChange[],
): Pick<Risk, 'gains' | 'unreadCode' | 'startedParts'> {
  const { gained } = compareCapabilities(
    published?.capabilities ?? [],
    analysis?.capabilities ?? [],
  );
  const kinds = new Set(gained.map(({ kind }) => kind));
  // Nobody can say what a change means to code that was not understood, so all of it in that file is new.
  const changed = new Set(
    changes.filter(({ change }) => change !== 'unchanged').map(({ path }) => path),
  );
  const isNew = ({ path }: UnreadCode) => changed.has(path);
  const parts = analysis?.parts && compareParts(published?.parts ?? [], analysis.parts);
  return {
    startedParts: parts?.filter(({ part, change }) => change !== 'unchanged' && runsByItself(part))
      .length,
    gains: CAPABILITY_KINDS.filter((kind) => kinds.has(kind)),
    unreadCode: analysis?.unreadCode.filter(isNew).length ?? 0,
  };
}
