import { eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { restoreEndings } from '#shared/files/endings.ts';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { composeSkillMd } from '#shared/skill-md/compose.ts';
import { readFrontmatter } from '#shared/skill-md/frontmatter.ts';
import { parseSkillMd } from '#shared/skill-md/parse.ts';
import { writeBasedOn } from '#shared/submissions/based-on.ts';
import type { Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { readBlob, readFile, readManifest } from '../files/read.ts';
import { inspectSkill } from '../packages/skill.ts';
import { moveItem, requireItem } from '../submissions/items.ts';
import { submit } from '../submissions/push.ts';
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
 * A worker's task. A copy that still has its source's name proposes a change to that skill, so the
 * files and frontmatter of its base go along: otherwise approving it would delete them.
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
  return submit(db, { submitter, onlyNew: false, now }, [inspected], header, ([itemId = '']) =>
    replaceProposal(db, submitter, skill.id, itemId, now),
  );
}

/** A skill shows one proposal, so no other may be left pending out of sight. */
function replaceProposal(db: Database, submitter: Acting, id: string, itemId: string, now: number) {
  const row = requireOwn(db, ownSkills, submitter.id, id);
  const { proposedItemId } = row;
  const earlier = proposedItemId === itemId ? undefined : findProposed(db, proposedItemId ?? '');
  if (earlier?.item.status === 'pending') {
    if (earlier.proposer.id !== submitter.id) {
      throw failure('proposal_pending', { name: earlier.proposer.name });
    }
    moveItem(db, earlier.item, 'superseded', now, { supersededBy: itemId });
  }
  const proposals = [
    ...ancestryOf(db, row).approved.map((one) => ({ itemId: one.itemId, digest: one.proposed })),
    { itemId, digest: requireItem(db, itemId).manifest },
  ];
  db.update(ownSkills).set({ proposedItemId: itemId, proposals }).where(eq(ownSkills.id, id)).run();
}

/** The base's SKILL.md with the copy's description and instructions. */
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
