import type { SourceNotice } from '#shared/registry/sources/schemas.ts';
import type { Offer } from './contents.ts';
import { keyOf } from './queries.ts';

/**
 * Keeps one offer of each name. Repositories keep a copy of a skill for each agent, and a team cannot
 * mend that as a pusher would. So the first of the `preferred` folders counts, or else the plainest.
 */
export function withoutNamesakes(offers: Offer[], ...preferred: Set<string>[]) {
  const rank = ({ path }: Offer) => [
    ...preferred.map((paths) => Number(!paths.has(path))),
    Number(/(?:^|\/)\./.test(path)),
    path.split('/').length,
  ];
  function compare(a: Offer, b: Offer): number {
    const theirs = rank(b);
    return (
      rank(a)
        .map((value, index) => value - (theirs[index] ?? 0))
        .find(Boolean) ?? 0
    );
  }

  const [kept, notices] = [new Array<Offer>(), new Array<SourceNotice>()];
  for (const copies of Map.groupBy(offers, keyOf).values()) {
    const [first, ...others] = copies.sort(compare);
    if (first) kept.push(first);
    const differing = others.filter(({ fingerprint }) => fingerprint !== first?.fingerprint);
    notices.push(...differing.map(({ path }) => ({ reason: 'namesake' as const, path })));
  }
  return { offers: kept, notices };
}
