import type { Source } from '#shared/trials/playground/sources.ts';
import { t } from './words.ts';

/** Describes where a skill comes from, as in "v2, published" or "draft". */
export function describeSource({
  source,
  version,
}: {
  source: Source;
  version: number | null;
}): string {
  return t(`source.${source.kind}`, { version: version ?? source.version ?? '?' });
}

/** Returns the path of the view that shows a source. */
export function pathOf({ kind, id, version }: Source, isAdmin: boolean): string {
  const skill = isAdmin ? `/skills/${id}${version ? `?version=${version}` : ''}` : `/catalog/${id}`;
  return {
    published: skill,
    version: skill,
    draft: `/skills/drafts/${id}`,
    item: `/inbox/${id}`,
    private: `/library/mine/${id}`,
  }[kind];
}
