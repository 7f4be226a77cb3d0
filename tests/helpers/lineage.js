import { ITEMS, reviewerOf, SKILLS } from './review.js';

/** Thirty steps, of which `changes` replaces some by number. A replacement may be several lines, or null for none. */
export function steps(changes = {}) {
  const lines = Array.from({ length: 30 }, (_, index) => index + 1).flatMap((number) =>
    number in changes ? (changes[number] ?? []) : `Step ${number}.`,
  );
  return `${lines.join('\n')}\n`;
}

/** What an admin does about an item that has a target. */
export function lineageReviewerOf(admin) {
  const review = reviewerOf(admin);
  const plan = async ({ id }) => (await admin.post(`${ITEMS}/plan`, { ids: [id] })).body.items[0];
  const targetOf = async (item) => (await review.read(item)).risk.target;

  return {
    ...review,
    plan,
    /** Resolves to whether bulk approval took it. */
    async approveInBulk(item, fields) {
      const target = await targetOf(item);
      const items = [{ id: item.id, target: target && { id: target.id, version: target.version } }];
      return (await admin.post(`${ITEMS}/approve`, { items, ...fields })).body.done.length === 1;
    },
    async approveAlone(item, fields) {
      const { id, version } = await targetOf(item);
      return review.overwrite(item, id, version, fields);
    },
    async merge(item) {
      const { id: target, version: expectedVersion } = await targetOf(item);
      const { body: merged } = await admin.post(`${ITEMS}/${item.id}/merge`, { target });
      const approval = { action: 'merge', target, expectedVersion, digest: merged.digest };
      return { merged, answer: await admin.post(`${ITEMS}/${item.id}/approve`, approval) };
    },
    /** Each as "reason vN by author". */
    setbacksOf: async (item) =>
      (await review.read(item)).risk.lineage.setbacks.map(
        ({ reason, version, author }) => `${reason} v${version} by ${author}`,
      ),
    publish: ({ id }, version) => admin.post(`${SKILLS}/${id}/publish`, { version }),
    recall: ({ id }, version) =>
      admin.put(`${SKILLS}/${id}/versions/${version}/recall`, { reason: 'It leaks' }),
    textOf: async ({ id }, query = '') =>
      (await admin.get(`${SKILLS}/${id}/file?path=SKILL.md${query}`)).body.toString(),
  };
}
