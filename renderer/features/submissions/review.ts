import { api } from '#renderer/app/api.ts';
import { compareManifests, SKILL_FILE } from '#shared/files/manifest.ts';
import type { Comparison, ItemDetail } from '#shared/submissions/review-schemas.ts';
import type { FileSet, Side } from '../files/content.ts';

/** What the reviewer has before them. A decision is made from this alone, never from newer data. */
export interface Review {
  item: ItemDetail;
  comparison: Comparison;
  files: FileSet;
}

/** With neither, the item goes over the skill of its own name, or is new if there is none. */
export interface Destination {
  target?: string;
  name?: string;
}

/** As `target`, this compares with nothing. */
const NO_TARGET = '';

export async function loadReview(itemId: string, destination: Destination): Promise<Review> {
  const compare = (query: Destination) =>
    api.submissions.compare({ itemId, query: { ...query, patches: false } });
  const item = await api.submissions.get({ itemId });
  const comparison = await compare(item.status === 'pending' ? destination : { target: NO_TARGET });
  const { target, name, renamed } = comparison;

  function read(side: Side, path: string) {
    if (side === 'after') {
      return api.submissions.file({ itemId, query: { path, name: renamed ? name : undefined } });
    }
    if (target) return api.skills.file({ id: target.id, query: { path, version: target.version } });
    return api.submissions.file({ itemId, query: { path } });
  }

  const changes = renamed && !target ? withRenameShown(comparison, item) : comparison.files;
  return {
    item,
    comparison,
    files: { changes, comparing: target !== null, allNew: !target, read },
  };
}

/** A new skill has no earlier state, so a renamed SKILL.md is shown against the one that was pushed. */
function withRenameShown({ files }: Comparison, item: ItemDetail) {
  const after = files.flatMap((change) => change.after ?? []);
  const pushed = item.files.filter(({ path }) => path === SKILL_FILE);
  return compareManifests(
    pushed.map((file) => ({ ...file, binary: false, shebang: false })),
    after,
  );
}
