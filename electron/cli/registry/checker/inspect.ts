import { join, relative } from 'node:path';
import { inspectPackage } from '#core/registry/packages/package.ts';
import { checkChange } from '#shared/registry/checks/checks.ts';
import { arrangeFindings, hasError } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import type { Installs } from '../pack/installs.ts';
import { pack } from '../pack/pack.ts';

export type Report = Awaited<ReturnType<typeof inspectPaths>>;

/** Judges what a push would send, as a registry with no skills would. */
export async function inspectPaths(paths: string[], excludes: string[], installs: Installs) {
  const { zip, folder: root, isZip } = await pack(paths, { installs, excludes, purpose: 'check' });
  const { skills, findings: outside } = await inspectPackage(zip, () => []);
  /** A finding's path starts at the working folder, or at the top of the zip. */
  const placeOf = (inZip: string) =>
    isZip ? inZip : relative('.', join(root, inZip)).replaceAll('\\', '/');
  const checks = outside.map((one) => ({ ...one, path: one.path && placeOf(one.path) }));
  const items = skills.map(({ findings, files, ...skill }) => ({
    name: skill.name,
    folder: placeOf(skill.folder),
    valid: !hasError(findings),
    checks: arrangeFindings(
      hasError(findings) ? findings : [...checkChange(files, { ...skill, findings }), ...findings],
    ),
  }));
  const counts = countFindings([...checks, ...items.flatMap((item) => item.checks)]);
  return { counts, checks, items };
}
