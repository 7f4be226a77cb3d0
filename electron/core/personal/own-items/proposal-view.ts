import { eq } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { readFile } from '#core/platform/files/read.ts';
import { commentsOn } from '#core/registry/submissions/attempts.ts';
import { items, submissions } from '#core/registry/submissions/tables.ts';
import type { Proposal } from '#shared/personal/own-items/proposal.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { shorten } from '#shared/platform/template.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';

export function findProposed(db: Database, itemId: string) {
  return db
    .select({ item: items, proposer: { id: items.submitterId, name: submissions.submitterName } })
    .from(items)
    .innerJoin(submissions, eq(submissions.id, items.submissionId))
    .where(eq(items.id, itemId))
    .get();
}

/** Comments stay with the reviewers until there is a verdict, as they do for a push. */
export function describeProposal(db: Database, itemId: string): Proposal | null {
  const found = findProposed(db, itemId);
  if (!found) return null;
  const { status, result, reviewNote, createdAt, reviewedAt, manifest } = found.item;

  // A private skill is never shown as a SKILL.md, so a line's number alone would say little.
  const made = reviewedAt === null ? [] : commentsOn(db, itemId);
  const lines = made.length > 0 ? readFile(db, manifest, SKILL_FILE).toString().split('\n') : [];
  const comments = made.map(({ path, line, removed, text }) => {
    const quote = path === SKILL_FILE && line ? shorten(lines[line - 1]?.trim() ?? '') : '';
    return { path, line, removed, text, quote };
  });
  const checks = found.item.checks.filter(isOwnFinding);
  const verdict = { status, result, reviewNote, reviewedAt, comments };
  return { itemId, proposer: found.proposer, checks, createdAt, ...verdict };
}

/**
 * Whether a finding is about the proposal itself. The others compare it with a skill that members
 * may not know of, or are about its source's files.
 */
function isOwnFinding({ code, path = SKILL_FILE }: Finding): boolean {
  return path === SKILL_FILE && !['script', 'version', 'lineage'].includes(code);
}
