import { eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { restoreEndings } from '#shared/files/endings.ts';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { composeSkillMd } from '#shared/skill-md/compose.ts';
import { readFrontmatter } from '#shared/skill-md/frontmatter.ts';
import type { Acting } from '../audit/record.ts';
import { findPublished } from '../catalog/published.ts';
import type { Database } from '../database/connection.ts';
import { readBlob, readFile, readManifest } from '../files/read.ts';
import { inspectSkill } from '../packages/skill.ts';
import { moveItem } from '../submissions/items.ts';
import { submit } from '../submissions/push.ts';
import { findProposed } from './proposal-view.ts';
import { requireOwn } from './scope.ts';
import { ownSkills, type OwnSkillRow } from './tables.ts';

interface Request {
  skill: OwnSkillRow;
  message: string;
  submitter: Acting;
  now: number;
}

/**
 * A worker's task. A copy that still has its source's name proposes a change to that skill, so the
 * published files and frontmatter go along: otherwise approving it would delete them.
 */
export async function submitPrivateSkill(
  db: Database,
  { skill, message, submitter, now }: Request,
) {
  const published = findPublished(db, skill.sourceId ?? '');
  const source = published?.name === skill.name ? published : undefined;
  const text = source ? reworded(db, source, skill) : composeSkillMd(skill);

  const files = [
    { path: SKILL_FILE, executable: false, bytes: Buffer.from(text) },
    ...readManifest(db, source?.manifest ?? null)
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
  const header = { message, meta: {}, checks: [], ...facts };
  return submit(db, { submitter, onlyNew: false, now }, [inspected], header, ([itemId = '']) =>
    replaceProposal(db, submitter, skill.id, itemId, now),
  );
}

/** A skill shows one proposal, so no other may be left pending out of sight. */
function replaceProposal(db: Database, submitter: Acting, id: string, itemId: string, now: number) {
  const { proposedItemId } = requireOwn(db, ownSkills, submitter.id, id);
  const earlier = proposedItemId === itemId ? undefined : findProposed(db, proposedItemId ?? '');
  if (earlier?.item.status === 'pending') {
    if (earlier.proposer.id !== submitter.id) {
      throw failure('proposal_pending', { name: earlier.proposer.name });
    }
    moveItem(db, earlier.item, 'superseded', now, { supersededBy: itemId });
  }
  db.update(ownSkills).set({ proposedItemId: itemId }).where(eq(ownSkills.id, id)).run();
}

/** The source's SKILL.md with the copy's description and instructions. */
function reworded(
  db: Database,
  source: { manifest: string; description: string },
  skill: OwnSkillRow,
): string {
  const text = readFile(db, source.manifest, SKILL_FILE).toString();
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return composeSkillMd(skill);
  const { document, bodyStart } = frontmatter;
  if (skill.description === source.description) {
    return text.slice(0, bodyStart).replace(/---$/, '---\n') + skill.instructions;
  }
  document.set('description', skill.description);
  const head = `---\n${document.toString({ lineWidth: 0 })}---\n`;
  return restoreEndings(text.slice(0, bodyStart), head) + skill.instructions;
}
