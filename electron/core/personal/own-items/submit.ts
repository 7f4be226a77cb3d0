import { eq } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { readBlob, readFile, readManifest } from '#core/platform/files/read.ts';
import { inspectSkill } from '#core/registry/packages/skill.ts';
import { moveItem, requireItem } from '#core/registry/submissions/items.ts';
import { submit } from '#core/registry/submissions/push.ts';
import { failure } from '#shared/personal/errors.ts';
import { restoreEndings } from '#shared/platform/files/endings.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { composeSkillMd } from '#shared/registry/skill-md/compose.ts';
import { readFrontmatter } from '#shared/registry/skill-md/frontmatter.ts';
import { parseSkillMd } from '#shared/registry/skill-md/parse.ts';
import { writeBasedOn } from '#shared/registry/submissions/based-on.ts';
import { findProposed } from './proposal-view.ts';
import { requireOwn } from './scope.ts';
import { ancestryOf, proposalBaseOf } from './skill-base.ts';
import { ownSkills, type OwnSkillRow } from './tables.ts';

interface Request {
  skill: OwnSkillRow;
  message: string;
  submitter: Acting;
  now: number;
}

/**
 * Submits a private skill for review, in a worker. A copy that still has its source's name proposes
 * a change to that skill, so the files and frontmatter of its base go along: otherwise approving it
 * would delete them.
 */
export async function submitPrivateSkill(
  db: Database,
  { skill, message, submitter, now }: Request,
) {
  const base = proposalBaseOf(db, ancestryOf(db, skill));
  const text = base ? reworded(db, base.manifest, skill) : composeSkillMd(skill);

  const files = [
    { path: SKILL_FILE, executable: false, bytes: Buffer.from(text) },
    ...readManifest(db, base?.manifest ?? null)
      .filter(({ path }) => path !== SKILL_FILE)
      .map((file) => ({ ...file, bytes: readBlob(db, file.sha256) })),
  ];
  const entries = files.map(({ path, executable, bytes }) => {
    const read = () => Promise.resolve(bytes);
    return { path, executable, size: bytes.length, special: false, read };
  });
  const inspected = await inspectSkill(
    { prefix: `${skill.name}/`, entries, skipped: [] },
    () => [],
  );

  const packageSize = entries.reduce((sum, { size }) => sum + size, 0);
  const facts = { packageSha: inspected.digest ?? '', packageSize, createdAt: now };
  const basedOn = writeBasedOn(base?.version ? [{ name: skill.name, version: base.version }] : []);
  const header = { message, meta: basedOn ? { basedOn } : {}, checks: [], ...facts };
  return submit(db, { submitter, onlyNew: false, now }, [inspected], header, (tx, [itemId = '']) =>
    replaceProposal(tx, submitter, skill.id, itemId, now),
  );
}

/** A skill shows one proposal, so no other may be left pending out of sight. */
function replaceProposal(
  tx: Transaction,
  submitter: Acting,
  id: string,
  itemId: string,
  now: number,
) {
  const row = requireOwn(tx, ownSkills, submitter.id, id);
  const { proposedItemId } = row;
  const earlier = proposedItemId === itemId ? undefined : findProposed(tx, proposedItemId ?? '');
  if (earlier?.item.status === 'pending') {
    if (earlier.proposer.id !== submitter.id) {
      throw failure('proposal_pending', { name: earlier.proposer.name });
    }
    moveItem(tx, earlier.item, 'superseded', now, { supersededBy: itemId });
  }
  const proposals = [
    ...ancestryOf(tx, row).approved.map((one) => ({ itemId: one.itemId, digest: one.proposed })),
    { itemId, digest: requireItem(tx, itemId).manifest },
  ];
  tx.update(ownSkills).set({ proposedItemId: itemId, proposals }).where(eq(ownSkills.id, id)).run();
}

/** Returns the base's SKILL.md with the copy's description and instructions. */
function reworded(db: Database, manifest: string, skill: OwnSkillRow): string {
  const text = readFile(db, manifest, SKILL_FILE).toString();
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return composeSkillMd(skill);
  const { document, bodyStart } = frontmatter;
  if (skill.description === parseSkillMd(text).description) {
    return text.slice(0, bodyStart).replace(/---$/, '---\n') + skill.instructions;
  }
  document.set('description', skill.description);
  const head = `---\n${document.toString({ lineWidth: 0 })}---\n`;
  return restoreEndings(text.slice(0, bodyStart), head) + skill.instructions;
}
