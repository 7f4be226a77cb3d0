import type { FileChange } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import type { SkillMetadata } from '../skill-md/parse.ts';

export function checkVersion(
  changes: FileChange[],
  { declaredVersion: version, versionPlace = {} }: SkillMetadata,
  previousVersion: string | null,
): Finding[] {
  const contentChanged = changes.some(({ change }) => change !== 'unchanged');
  const forgotten = contentChanged && version !== null && version === previousVersion;
  return forgotten ? [finding('version.same', versionPlace, { version })] : [];
}
