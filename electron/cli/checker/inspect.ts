import { join, relative } from 'node:path';
import { inspectPackage } from '#core/packages/package.ts';
import { checkChange } from '#shared/checks/checks.ts';
import { arrangeFindings, hasError } from '#shared/findings/finding.ts';
import { countFindings } from '#shared/findings/levels.ts';
import { pack } from '../pack/pack.ts';

export type Report = Awaited<ReturnType<typeof inspectPath>>;

/** Judges what a push would send, as a registry with no skills would. */
export async function inspectPath(path: string, excludes: string[]) {
  const { zip, folder: root, isZip } = await pack(path, excludes);
  const { skills, findings: checks } = await inspectPackage(zip, () => []);
  const items = skills.map(({ findings, files, ...skill }) => ({
    name: skill.name,
    /** From the working folder, or from the top of the zip. */
    folder: isZip ? skill.folder : relative('.', join(root, skill.folder)).replaceAll('\\', '/'),
    valid: !hasError(findings),
    checks: arrangeFindings(
      hasError(findings) ? findings : [...checkChange(files, { ...skill, findings }), ...findings],
    ),
  }));
  const counts = countFindings([...checks, ...items.flatMap((item) => item.checks)]);
  return { counts, checks, items };
}
