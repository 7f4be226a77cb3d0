import type { Skill, SkillDetail } from './schemas.ts';

/**
 * Returns the version to show, edit or copy: the latest that is not withdrawn, or the latest if all
 * are.
 */
export function workingNumberOf(skill: Pick<Skill, 'standingVersion' | 'latestVersion'>): number {
  return skill.standingVersion ?? skill.latestVersion;
}

export function withdrawalOf({ withdrawn }: Pick<SkillDetail, 'withdrawn'>, version: number) {
  return withdrawn.find((one) => one.version === version)?.how;
}

/** A withdrawn version's zip says so in its name, which goes wherever the file does. */
export function exportNameOf(skill: Pick<SkillDetail, 'name' | 'withdrawn'>, version: number) {
  const how = withdrawalOf(skill, version);
  return `${skill.name}-v${version}${how ? `-${how}` : ''}.zip`;
}
