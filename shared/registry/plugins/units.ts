import type { Finding } from '../findings/finding.ts';
import { parseSkillMd } from '../skill-md/parse.ts';
import { repairSkillMd } from '../skill-md/repair.ts';
import { findPlugins, type RemotePlugin } from './find-plugins.ts';
import { findSkills, isSkillFile } from './find-skills.ts';
import { treeOf, type ListedFile, type ReadFile } from './tree.ts';
import type { Unit } from './unit-types.ts';

export interface Units<File> {
  units: Unit<File>[];
  /** The plugins that a marketplace lists in other repositories. `findings` name them too. */
  remote: RemotePlugin[];
  /** What concerns no one unit. */
  findings: Finding[];
}

interface Options {
  /** Takes each plugin whole. Otherwise a plugin gives one unit for each of its skills. */
  plugins: boolean;
  /** Spares reading each SKILL.md, and calls a skill by its folder's name. */
  skipsSkillNames?: boolean;
}

/**
 * Says which skills and plugins some files hold. It reads manifests, marketplaces and each SKILL.md,
 * and little else. Links are to be followed, and junk files dropped, beforehand.
 */
export async function findUnits<File extends ListedFile>(
  files: File[],
  read: ReadFile<File>,
  options: Options,
): Promise<Units<File>> {
  const tree = treeOf(files, read);
  const found = options.plugins ? await findPlugins(tree) : undefined;
  const units = (found?.plugins ?? []).map(({ prefix, ...plugin }): Unit<File> => ({
    ...plugin,
    kind: 'plugin',
    path: prefix.slice(0, -1),
  }));
  const inPlugins = new Set(units.flatMap((plugin) => [...plugin.files.values()]));
  for (const skill of findSkills(files)) {
    const [, main] = [...skill.files].find(([path]) => isSkillFile(path)) ?? [];
    if (!main || inPlugins.has(main)) continue;
    const text = options.skipsSkillNames ? undefined : await tree.text(main.path);
    const name = text && parseSkillMd(repairSkillMd(text).text).name;
    units.push(name ? { ...skill, name } : skill);
  }
  return { units, remote: found?.remote ?? [], findings: found?.findings ?? [] };
}
