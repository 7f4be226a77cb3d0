import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import ignore from 'ignore';
import { isInPluginOf, isPluginPart } from '#core/packages/plugin-parts.ts';
import { INCOMING_LITTER } from '#shared/files/litter.ts';
import { fileNameOf, SKILL_FILE } from '#shared/files/manifest.ts';
import { parentsOf } from '#shared/files/portable-paths.ts';
import { Failure } from '../client/failure.ts';
import { say } from '../client/output.ts';
import { PROJECT_FILE } from '../client/project.ts';
import { gitFiles } from './git-files.ts';
import { plainFiles } from '#core/packages/plain-files.ts';
import type { SourceFile } from '#core/packages/source-file.ts';

const OBSTACLES = {
  link: 'is a link or a special file',
  sparse: 'is not in this sparse checkout',
  submodule: 'is a submodule that is not checked out',
};
const MAX_REPORTED = 10;

export function isSkillFile(path: string): boolean {
  return fileNameOf(path).toLowerCase() === SKILL_FILE.toLowerCase();
}

/** The files of the skills in a folder. Says what it must leave out that the user may expect in. */
export function selectFiles(folder: string, excludes: string[]): SourceFile[] {
  const listed = filesIn(folder).filter(
    ({ path }) => !INCOMING_LITTER.test(path) && path !== PROJECT_FILE,
  );
  const kept = exclude(listed, excludes, folder);
  const isInSkill = skillTester(kept);
  const mayBeSkills = ({ path, obstacle }: SourceFile) =>
    obstacle === 'submodule' || (obstacle === 'link' && existsSync(join(folder, path, SKILL_FILE)));
  const files = kept.filter((file) => isInSkill(file.path) || mayBeSkills(file));

  const reports = files.flatMap(({ path, obstacle }) => {
    if (obstacle !== 'unmerged') return obstacle ? `${path}, which ${OBSTACLES[obstacle]}` : [];
    const advice = 'Resolve it and run "git add", then push again.';
    throw new Failure('invalid', 'package_unmerged', `${path} has a merge conflict. ${advice}`);
  });
  for (const report of reports.slice(0, MAX_REPORTED)) say(`Left out ${report}.`);
  if (reports.length > MAX_REPORTED) say(`Left out ${reports.length - MAX_REPORTED} more.`);
  const packed = files.filter(({ obstacle }) => !obstacle);
  return [
    ...packed,
    ...pluginPartsAround(
      packed,
      kept.filter(({ path }) => !isInSkill(path)),
    ),
  ];
}

function pluginPartsAround(packed: SourceFile[], others: SourceFile[]): SourceFile[] {
  return others
    .filter(
      ({ path: part }) => isPluginPart(part) && packed.some(({ path }) => isInPluginOf(part, path)),
    )
    .map((file) => ({ ...file, size: 0, nameOnly: true }));
}

function filesIn(folder: string): SourceFile[] {
  return gitFiles(folder, filesIn) ?? plainFiles(folder);
}

/** A pattern counts from the pushed folder, or from here as a shell completes it. */
function exclude(files: SourceFile[], typed: string[], folder: string): SourceFile[] {
  const fromHere = `${relative('.', folder).replaceAll('\\', '/')}/`;
  const tidy = (given: string) => {
    const pattern = given.replace(/\\(?=\w)/g, '/').replace(/^\.\//, '/');
    const rooted = pattern.replace(/^\//, '');
    return rooted.startsWith(fromHere) ? rooted.slice(fromHere.length - 1) : pattern;
  };
  const matcher = (patterns: string[]) =>
    ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns.map(tidy));

  for (const pattern of typed.filter((given) => !given.startsWith('!'))) {
    const alone = matcher([pattern]);
    if (files.some(({ path }) => alone.ignores(path))) continue;
    say(`--exclude ${pattern} matches nothing that would be pushed from ${folder}.`);
  }
  const all = matcher(typed);
  return files.filter(({ path }) => !all.ignores(path));
}

/** Nothing else of a repository leaves the machine, and no skill that came with a package does. */
function skillTester(files: SourceFile[]): (path: string) => boolean {
  const mains = files.filter(
    ({ path }) =>
      isSkillFile(path) && !parentsOf(path).some((folder) => fileNameOf(folder) === 'node_modules'),
  );
  const roots = new Set(mains.map(({ path }) => parentsOf(path).at(-1) ?? ''));
  return (path) => ['', ...parentsOf(path)].some((folder) => roots.has(folder));
}
