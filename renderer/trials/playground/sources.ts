import type { Source } from '#shared/trials/playground/sources.ts';
import { t } from './words.ts';

/** Such as "v2, published" or "draft". */
export function describeSource({
  source,
  version,
}: {
  source: Source;
  version: number | null;
}): string {
  return t(`source.${source.kind}`, { version: version ?? source.version ?? '?' });
}

/** The view that shows it. */
export function pathOf({ kind, id, version }: Source, isAdmin: boolean): string {
  const skill = isAdmin ? `/skills/${id}${version ? `?version=${version}` : ''}` : `/catalog/${id}`;
  return {
    published: skill,
    version: skill,
    draft: `/skills/drafts/${id}`,
    item: `/inbox/${id}`,
    private: `/library/${id}`,
  }[kind];
}
