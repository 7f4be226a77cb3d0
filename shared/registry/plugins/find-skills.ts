import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { outermost } from '../files/portable-paths.ts';
import { asPrefix } from './files.ts';
import type { ListedFile } from './tree.ts';
import type { Unit } from './unit-types.ts';

export function isSkillFile(path: string): boolean {
  return path.toLowerCase() === SKILL_FILE.toLowerCase();
}

/** A SKILL.md at any depth makes a skill, and the outermost owns its folder. Each goes by that folder's name. */
export function findSkills<File extends ListedFile>(files: File[]): Unit<File>[] {
  const skills = new Map<string, Unit<File>>();
  for (const main of files.filter(({ path }) => isSkillFile(fileNameOf(path)))) {
    const prefix = main.path.slice(0, -SKILL_FILE.length);
    const path = prefix.slice(0, -1);
    const empty = { files: new Map(), written: new Map(), findings: [] };
    skills.set(prefix, { kind: 'skill', name: fileNameOf(path), path, ...empty });
  }
  for (const file of files) {
    const skill = outermost(skills, file.path);
    skill?.files.set(file.path.slice(asPrefix(skill.path).length), file);
  }
  return [...skills.values()].filter((skill) => skill.files.size > 0);
}
