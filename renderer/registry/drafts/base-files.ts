import type { SkillFile } from '#shared/platform/files/manifest.ts';
import type { Draft } from '#shared/registry/drafts/schemas.ts';
import { api } from '../api.ts';

/** The files of the version that a draft began on. A new skill has none. */
export async function baseFilesOf({ skillId, baseVersion }: Draft): Promise<SkillFile[]> {
  if (!skillId) return [];
  const query = { from: 0, to: baseVersion ?? 0, patches: false };
  const { files } = await api.skills.compare({ id: skillId, query });
  return files.flatMap(({ after }) => after ?? []);
}
