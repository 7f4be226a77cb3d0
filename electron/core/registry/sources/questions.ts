import { eq, inArray } from 'drizzle-orm';
import type { Transaction } from '#core/platform/database/connection.ts';
import type { DecisionDetails } from '#shared/registry/sources/schemas.ts';
import type { Commit } from '#shared/registry/sources/upstream.ts';
import { skills } from '../skills/tables.ts';
import type { Question } from './decisions.ts';
import { isSameLicence } from './licence.ts';
import { isEntry } from './queries.ts';
import { sourceDecisions as decisions, sourceEntries, type EntryRow } from './tables.ts';

// Which of the changes that a sync finds need a decision.

/** An entry as it was at the last sync, if it was there, and as it is now. */
export interface Change {
  before: EntryRow | undefined;
  after: EntryRow;
}

/** What never came into the library needs no decision: its pending item is withdrawn. */
export function askAboutRemoval(entry: EntryRow & { commit: Commit | null }): Question | [] {
  const { name, path, skillId, commit } = entry;
  return skillId
    ? { details: { type: 'removed', name, path, commit }, skillIds: [skillId], names: [name] }
    : [];
}

export function askAboutRewrite(from: string, to: string): Question {
  return { details: { type: 'rewritten', from, to }, skillIds: [], names: [] };
}

/** One change of a repository's licence is one question, however many skills it covers. */
export function askAboutLicences(changes: Change[]): Question[] {
  const questions = new Map<string, Question>();
  for (const { before, after } of changes) {
    if (!before || isSameLicence(before.licence, after.licence)) continue;
    // A skill that is not in the library yet shows its own new licence in its next item.
    const isUnderReview = after.followed && before.handled === after.fingerprint;
    if (!after.skillId && !isUnderReview) continue;
    const [from, to] = [before.licence, after.licence];
    const key = JSON.stringify([from.name, from.copying, to.name, to.copying]);
    const question = questions.get(key) ?? {
      details: { type: 'licence', from, to },
      skillIds: [],
      names: [],
    };
    questions.set(key, question);
    question.names.push(after.name);
    if (after.skillId) question.skillIds.push(after.skillId);
  }
  return [...questions.values()];
}

/** Drops the questions about removed entries that have come back. */
export function dropAnswered(tx: Transaction, sourceId: string, changes: Change[]): void {
  const added = changes.filter(({ before }) => !before).map(({ after }) => after);
  const open = tx.select().from(decisions).where(eq(decisions.sourceId, sourceId)).all();
  for (const { id, details, skillIds } of open) {
    if (details.type !== 'removed') continue;
    const skill = tx.select().from(skills).where(inArray(skills.id, skillIds)).get();
    const entry = added.find(({ kind, name }) => kind === skill?.kind && name === details.name);
    if (!skill || !entry) continue;
    tx.delete(decisions).where(eq(decisions.id, id)).run();
    tx.update(sourceEntries).set({ skillId: skill.id }).where(isEntry(sourceId, entry)).run();
  }
}

/**
 * What changes again while it awaits a decision stays one question, from how it was before the first
 * change. A licence that has changed back is no question any more.
 */
export function joinWithOpen(tx: Transaction, sourceId: string, questions: Question[]): Question[] {
  const open = tx.select().from(decisions).where(eq(decisions.sourceId, sourceId)).all();
  return questions.flatMap((question) => {
    for (const earlier of open) {
      const details = haveSameSkills(earlier, question) && join(earlier.details, question.details);
      if (!details) continue;
      tx.delete(decisions).where(eq(decisions.id, earlier.id)).run();
      const isBack = details.type === 'licence' && isSameLicence(details.from, details.to);
      return isBack ? [] : { ...question, details };
    }
    return question;
  });
}

function haveSameSkills(a: Pick<Question, 'skillIds'>, b: Pick<Question, 'skillIds'>): boolean {
  return a.skillIds.toSorted().join() === b.skillIds.toSorted().join();
}

function join(first: DecisionDetails, next: DecisionDetails): DecisionDetails | undefined {
  if (first.type === 'rewritten' && next.type === 'rewritten') return { ...next, from: first.from };
  if (first.type !== 'licence' || next.type !== 'licence') return undefined;
  const continues = first.to.path === next.from.path && isSameLicence(first.to, next.from);
  return continues ? { ...next, from: first.from } : undefined;
}
