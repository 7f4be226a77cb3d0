import { join, relative } from 'node:path';
import { toCard, withPlainAnalysis } from '#core/registry/cards/analysis.ts';
import { analyzeFiles } from '#core/registry/cards/analyze-files.ts';
import { withRepositoryLicence } from '#core/registry/licences/read.ts';
import { inspectPackage } from '#core/registry/packages/package.ts';
import { checkChange } from '#shared/registry/checks/checks.ts';
import { arrangeFindings, hasError } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import type { GatherOptions } from '../pack/gather.ts';
import { pack } from '../pack/pack.ts';

export type Report = Awaited<ReturnType<typeof inspectPaths>>;

/** Judges what a push would send, as a registry with no skills would. */
export async function inspectPaths(
  paths: string[],
  options: GatherOptions & { excludes: string[] },
) {
  const { zip, folder: root, isZip, plugins } = await pack(paths, { ...options, purpose: 'check' });
  const isWhole = plugins.size > 0 || options.plugins;
  const { skills, findings: outside } = await inspectPackage(zip, () => [], isWhole);
  /** A finding's path starts at the working folder, or at the top of the zip. */
  const placeOf = (inZip: string) =>
    isZip
      ? inZip
      : relative('.', plugins.get(`${inZip}/`) ?? join(root, inZip)).replaceAll('\\', '/');
  const checks = outside.map((one) => ({ ...one, path: one.path && placeOf(one.path) }));
  const items = [];
  for (const skill of skills) {
    const { kind, name, folder, files, findings, digest } = skill;
    const analysis = digest
      ? withRepositoryLicence(await analyzeFiles(files, () => findings), skill.repositoryLicence)
      : undefined;
    const valid = !hasError(findings);
    const found = valid ? [...checkChange(files, skill), ...findings] : findings;
    items.push({
      kind,
      name,
      folder: placeOf(folder),
      valid,
      ...toCard(analysis),
      checks: arrangeFindings(withPlainAnalysis(found, analysis)),
    });
  }
  const counts = countFindings([...checks, ...items.flatMap((item) => item.checks)]);
  return { counts, checks, items };
}
