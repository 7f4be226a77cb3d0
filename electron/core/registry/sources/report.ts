import type { Database } from '#core/platform/database/connection.ts';
import { arrangeFindings } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import { toCard, withPlainAnalysis } from '../cards/analysis.ts';
import { previewAnalysis } from '../cards/make.ts';
import { inspectSkill } from '../packages/skill.ts';
import { ContainerOpener } from '../readers/opener.ts';
import { folderOfOffer, type Offer } from './contents.ts';
import { withBlobs, type Snapshot } from './snapshot.ts';

/** A batch ends after this long, so that other readers get their turn. */
const BATCH_MS = 500;

/** Checks the first few offers and makes their cards, in a worker. It stores nothing. */
export function reportOnOffers(
  db: Database,
  { snapshot, offers }: { snapshot: Snapshot; offers: Offer[] },
) {
  return withBlobs(snapshot, async (read) => {
    const [deadline, opener] = [performance.now() + BATCH_MS, new ContainerOpener()];
    const reports = [];
    for (const offer of offers) {
      const skill = await inspectSkill(folderOfOffer(offer, read), () => [], opener);
      const analysis = skill.digest ? await previewAnalysis(db, skill) : undefined;
      const checks = arrangeFindings(withPlainAnalysis(skill.findings, analysis));
      reports.push({ ...toCard(analysis), checks, findingCounts: countFindings(checks) });
      if (performance.now() > deadline) break;
    }
    return reports;
  });
}
