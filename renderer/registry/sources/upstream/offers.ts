import { useQuery } from '@pinia/colada';
import type { FollowOffer } from '#shared/registry/sources/adding.ts';
import { api } from '../../api.ts';

/** Lists where adopted skills came from, if no source takes them from there. */
export function useFollowOffers() {
  return useQuery({
    key: ['sources', 'offers'],
    query: async () => (await api.addingSources.offers({})).data,
  });
}

export async function followOffersFor(adopted: { id: string }[]): Promise<FollowOffer[]> {
  const ids = new Set(adopted.map(({ id }) => id));
  const { data } = await api.addingSources.offers({});
  return data.filter(({ skills }) => skills.some(({ id }) => ids.has(id)));
}

/** The `skills` command installs skills one by one, also out of a plugin. */
export function wantedBy({ url, ref, skills }: FollowOffer) {
  return { url, ref, include: skills.map(({ upstreamName }) => upstreamName), plugins: false };
}
