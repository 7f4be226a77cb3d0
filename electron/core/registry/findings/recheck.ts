import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { write } from '#core/platform/database/write.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { capFindings, mostSeriousFirst } from '#shared/registry/findings/finding.ts';
import { LEVELS } from '#shared/registry/findings/levels.ts';
import { foldRepeats } from '#shared/registry/findings/repeats.ts';
import type { PrintedFinding } from '#shared/registry/findings/schemas.ts';
import { withAnalysis } from '../cards/analysis.ts';
import { makeCards } from '../cards/make.ts';
import { findAnalysis } from '../cards/stored.ts';
import { skills, skillVersions as versions } from '../skills/tables.ts';
import { openStored } from './open-stored.ts';
import { overlapFinder } from './overlap.ts';
import { scanFiles } from './scan.ts';
import { publishedFindings } from './tables.ts';

interface Checked {
  id: string;
  serial: number;
  version: number;
  findings: PrintedFinding[];
}

/** A batch is kept short, since pushes wait for the same worker. */
const BATCH_MS = 500;
const MAX_BATCH_SKILLS = 500;

/** Checks the next few published skills after the serial `after`, in a worker. */
export async function recheckSkillBatch(db: Database, { after }: { after: number }) {
  const published = db
    .select({
      id: skills.id,
      kind: skills.kind,
      serial: skills.serial,
      version: versions.version,
      manifest: versions.manifest,
    })
    .from(skills)
    .innerJoin(
      versions,
      and(eq(versions.skillId, skills.id), eq(versions.version, skills.publishedVersion)),
    )
    .where(and(gt(skills.serial, after), isNull(skills.trashedAt)))
    .orderBy(skills.serial)
    .limit(MAX_BATCH_SKILLS)
    .all();
  const findOverlaps = overlapFinder(db);
  const deadline = performance.now() + BATCH_MS;

  const checked: Checked[] = [];
  for (const skill of published) {
    const files = readManifest(db, skill.manifest);
    await openStored(db, files);
    await makeCards(db, [skill.manifest]);
    const scan = scanFiles(db, files, skill.kind);
    const serious = [
      ...withAnalysis(scan.findings, findAnalysis(db, skill.manifest)),
      ...findOverlaps(scan),
    ].filter(({ level }) => level !== 'info');
    checked.push({
      ...skill,
      findings: capFindings(mostSeriousFirst(foldRepeats(serious))).listed,
    });
    if (performance.now() > deadline) break;
  }
  await write(db, (tx) => store(tx, checked));
  return { count: checked.length, last: checked.at(-1)?.serial };
}

function store(tx: Transaction, checked: Checked[]) {
  for (const { id: skillId, version, findings } of checked) {
    tx.delete(publishedFindings).where(eq(publishedFindings.skillId, skillId)).run();
    // The skill may have been deleted while it was checked.
    if (!tx.select({ id: skills.id }).from(skills).where(eq(skills.id, skillId)).get()) continue;
    for (const finding of findings) {
      const { fingerprint, level } = finding;
      tx.insert(publishedFindings)
        .values({ skillId, version, fingerprint, finding, rank: LEVELS.indexOf(level) })
        .onConflictDoNothing()
        .run();
    }
  }
}
