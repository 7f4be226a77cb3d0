import { and, eq, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { digestOf } from '#core/platform/files/content.ts';
import { readSettings } from '#core/platform/settings/read.ts';
import { compareManifests } from '#shared/platform/files/manifest.ts';
import { checkChange } from '#shared/registry/checks/checks.ts';
import { isTrusted } from '#shared/registry/checks/url.ts';
import {
  capFindings,
  finding,
  mostSeriousFirst,
  type Finding,
} from '#shared/registry/findings/finding.ts';
import { findingOfRegression, type Lineage } from '#shared/registry/findings/lineage.ts';
import { foldRepeats, placesOf } from '#shared/registry/findings/repeats.ts';
import { summarize } from '#shared/registry/findings/risk.ts';
import type { JudgedFinding, PrintedFinding } from '#shared/registry/findings/schemas.ts';
import type { Kind, Named } from '#shared/registry/kinds/kind.ts';
import { toUpdateCard, withAnalysis, type Analysis } from '../cards/analysis.ts';
import { gainsOf } from '../cards/gains.ts';
import { findAnalysis } from '../cards/stored.ts';
import type { FileToStore } from '../files/store.ts';
import { baselineOf } from '../skills/baseline.ts';
import type { LatestSkill } from '../skills/queries.ts';
import { withFingerprints } from './fingerprint.ts';
import type { FindOverlaps } from './overlap.ts';
import { scanFiles } from './scan.ts';
import { acceptances } from './tables.ts';

interface Candidate {
  kind: Kind;
  /** The name that the skill would have. */
  name: string;
  files: FileToStore[];
  /** What the files do, if their card is ready. */
  analysis: Analysis | undefined;
  /** Findings that the files alone do not give, such as what was left out of the push. */
  others: Finding[];
  target: LatestSkill | undefined;
  lineage: Lineage;
}

const acceptedFor = oncePerConnection((db) =>
  db
    .select()
    .from(acceptances)
    .where(
      and(
        eq(acceptances.skill, sql.placeholder('name')),
        eq(acceptances.kind, sql.placeholder('kind')),
      ),
    )
    .prepare(),
);

/**
 * Works out how the risk to members would change if these files became a skill's next version. It
 * is slow, so only a worker calls it.
 */
export function judge(db: Database, candidate: Candidate, findOverlaps: FindOverlaps) {
  const { kind, files, analysis, others, target, lineage } = candidate;
  const baseline = target && baselineOf(db, target);
  const scan = scanFiles(db, files, kind);
  const earlier = baseline?.published ? scanFiles(db, baseline.files, kind) : undefined;
  const published = findAnalysis(db, baseline?.published);
  const known = earlier
    ? [...earlier.findings, ...(published?.findings ?? []), ...findOverlaps(earlier)]
    : [];
  const standingOf = standingFinder(db, candidate, known);

  const aboutPush = [...others, ...checkChange(files, scan.metadata, baseline)];
  const all = [
    ...withAnalysis([...withFingerprints(aboutPush, files), ...scan.findings], analysis),
    ...findOverlaps(scan),
    ...uncompared(scan.findings, files, baseline?.published),
  ];
  const judged = mostSeriousFirst<JudgedFinding>([
    // Lineage findings have no fingerprint, since they are about this one approval and cannot be
    // accepted.
    ...lineage.setbacks.map((one) => ({ ...findingOfRegression(one), standing: 'new' as const })),
    // Repeats are folded only now, so that a new one never joins those that are known or accepted.
    ...foldRepeats(
      all.map((found) => ({ ...found, ...standingOf(found) })),
      ({ standing, acceptance }) => acceptance?.id ?? standing,
    ),
  ]);
  const fresh = judged.filter(({ standing }) => standing === 'new');
  // The findings are capped only now, so that a new one never hides behind a hundred old ones.
  const { listed, omitted } = capFindings([
    ...fresh,
    ...judged.filter(({ standing }) => standing !== 'new'),
  ]);

  const changes = compareManifests(baseline?.files ?? [], files);
  const risk = summarize(fresh, {
    target: target ? { id: target.id, name: target.name, version: target.latestVersion } : null,
    publishedVersion: target?.publishedVersion ?? null,
    lineage,
    cardReady: analysis !== undefined && (published !== undefined || !earlier),
    ...gainsOf(analysis, published, changes),
    files: changes.filter(({ change }) => change !== 'unchanged').length,
    tokens: scan.tokens - (earlier?.tokens ?? 0),
  });
  const checks: JudgedFinding[] = [...listed, ...omitted];
  return { risk, checks, card: toUpdateCard(analysis, published), metadata: scan.metadata };
}

/** Past the most that a scan keeps, a new finding cannot be told from an old one. */
function uncompared(findings: Finding[], files: FileToStore[], published: string | undefined) {
  const fingerprint = digestOf(files);
  const isCut = findings.some(({ code }) => code === 'more');
  const isChanged = published !== undefined && published !== fingerprint;
  return isCut && isChanged ? [{ ...finding('uninspected.many', {}), fingerprint }] : [];
}

function standingFinder(db: Database, { kind, name }: Named, known: PrintedFinding[]) {
  const { trustedHosts } = readSettings(db);
  const had = new Set(known.map(({ fingerprint }) => fingerprint));
  const accepted = new Map(
    acceptedFor(db)
      .all({ kind, name })
      .flatMap((row) => placesOf(row.finding).map(({ fingerprint }) => [fingerprint, row])),
  );

  return (found: PrintedFinding): Pick<JudgedFinding, 'standing' | 'acceptance'> => {
    const { level, code, values, fingerprint } = found;
    const acceptance = accepted.get(fingerprint);
    if (level === 'error') return { standing: 'new' };
    if (acceptance) return { standing: 'accepted', acceptance };
    if (code === 'url' && isTrusted(String(values?.host), trustedHosts)) {
      return { standing: 'trusted' };
    }
    return { standing: had.has(fingerprint) ? 'known' : 'new' };
  };
}
