import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { isAnothers, isDoubtful, isMade, isUsed, startsLine } from './mention-context.ts';
import { mentionsIn, type Mention } from './mentions.ts';
import type { SkillPaths } from './skill-paths.ts';
import { lineCounter } from './text-file.ts';

/** The format gives a skill these folders and `references`. Projects often have these two as well. */
const USUAL_FOLDER = /^(?:scripts|assets)$/i;
const PLACEHOLDER =
  /(?:^|[/_-])(?:foo|bar|baz|x{1,3}|y{4}|n{2,4}|xyz|your|my|some|path\/to)(?:[/_.-]|$)|(?:^|\/)(?:example|file|filename|name|script|topic|script[_-]name|x)\d?\.\w+$/i;
const NUMBERED = /[a-z_-][NX]\.\w+$/;
/** Each user makes these for themselves. */
const SETTINGS = /^(?:config|settings|credentials|secrets|state)(?:\.local)?\.(?:json|ya?ml|toml)$/;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1).slice(0, -1);

interface Skill {
  paths: SkillPaths;
  /** A skill about writing skills names the files of skills that do not exist. */
  isAboutSkills: boolean;
  /** The skill has the agent clone a repository, which has folders of its own. */
  clones: boolean;
  /** The folders from which the text lists a file, or says to use one. */
  needed: Set<string>;
}

/**
 * Reports the files that SKILL.md names as the skill's own, and that the skill does not have. A
 * name with nothing to tie it to the skill is taken for a file of the user's project.
 */
export function checkNamedFiles(text: string, paths: SkillPaths): Finding[] {
  const [, name = ''] = /^name: *["']?([\w-]{1,64})/m.exec(text) ?? [];
  const absent = mentionsIn(text, name).filter(({ path }) => !paths.has(path));
  if (absent.length === 0) return [];
  // One mention that explains a file's absence speaks for all the others.
  const settled = new Set([
    ...absent.filter((one) => isMade(one) || isAnothers(one, text)).map(({ path }) => path),
    ...absent.flatMap(({ path }) => /(?:^|\/)skills\/[\w-]+\/(.+)/.exec(path)?.[1] ?? []),
  ]);
  const skill = {
    paths,
    isAboutSkills:
      /\bskills?\b/.test(name) && /creat|writ|develop|author|build|skeleton/.test(name),
    clones: /\bclone\b/.test(text),
    needed: new Set(
      absent
        .filter((one) => !settled.has(one.path) && (isUsed(one) || startsLine(one)))
        .filter((one) => !isDoubtful(one))
        .map(({ path }) => folderOf(path)),
    ),
  };
  const lineAt = lineCounter(text);

  return absent.flatMap((mention) => {
    const { path: target, index, isAnchored } = mention;
    if (settled.has(target) || (!isAnchored && isDoubtful(mention))) return [];
    const actual = paths.inOtherCase(target);
    if (actual ? actual === SKILL_FILE : !isOwn(mention, skill)) return [];
    settled.add(target);
    const place = { path: SKILL_FILE, line: lineAt(index) };
    return actual
      ? finding('link.case', place, { target, actual })
      : finding('link.named', place, { target });
  });
}

function isOwn(mention: Mention, { paths, isAboutSkills, clones, needed }: Skill): boolean {
  const { path, isAnchored } = mention;
  if ([PLACEHOLDER, NUMBERED, SETTINGS].some((form) => form.test(path))) return false;
  if (isAnchored) return true;
  const [folder = '', ...names] = path.split('/');
  // After `cd`, a path starts in some other folder of the skill.
  if (names.length === 0 || paths.hasEnding(path)) return false;
  if (isAboutSkills && !isUsed(mention)) return false;
  if (/^references?$/i.test(folder)) return paths.has(folder) || !clones;

  const [isUsual, isNeeded] = [USUAL_FOLDER.test(folder), needed.has(folderOf(path))];
  if (paths.has(folderOf(path))) {
    return isNeeded || isUsual || paths.hasSiblingOf(path);
  }
  // Folders within `scripts` that the skill does not have are the mark of a project.
  return isUsual && isNeeded && !clones && names.length === 1;
}
