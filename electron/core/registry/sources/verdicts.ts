import type { Transaction } from '#core/platform/database/connection.ts';
import { itemDecided } from '../hooks.ts';
import { askFor, listDecisions } from './decisions.ts';
import { findEntry, findUpstream, isEntry, requireSource } from './queries.ts';
import { sourceEntries, type EntryRow } from './tables.ts';

/** Keeps a source's entry in step with the verdicts on its items. */
export const followVerdicts = itemDecided.on((tx, { data, now }) => {
  const entry = data.submitter.kind === 'source' && findEntry(tx, data.submitter.id, data);
  if (!entry) return;
  if (!data.result) {
    askIfRenamed(tx, entry, now);
    return;
  }
  // The entry may have changed again since this item was made.
  const told = findUpstream(tx, data.itemId)?.upstream;
  const ids = new Set(told?.commits.map(({ id }) => id));
  const commits = entry.changes?.commits.filter(({ id }) => !ids.has(id)) ?? [];
  const changes = commits.length > 0 ? { commits, commitCount: commits.length } : null;
  tx.update(sourceEntries)
    .set({ skillId: data.result.skillId, changes })
    .where(isEntry(entry.sourceId, entry))
    .run();
});

/** If the team does not take a skill under its new name, the one that it has is gone upstream. */
function askIfRenamed(
  tx: Transaction,
  { sourceId, skillId, changes, path }: EntryRow,
  now: number,
): void {
  const name = changes?.formerName;
  if (!name || !skillId) return;
  if (listDecisions(tx, { sourceId, skillId }).some(({ details }) => details.type === 'removed')) {
    return;
  }
  const details = {
    type: 'removed',
    name,
    path: changes.formerPath ?? path,
    commit: null,
  } as const;
  askFor(tx, requireSource(tx, sourceId), [{ details, skillIds: [skillId], names: [name] }], now);
}
