import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import { prefixOf, type FileTree, type TreeFile } from './file-tree.ts';
import { isSkillFile, outermost } from './layout.ts';
import type { Note } from './notes.ts';

/** A file under its path in the package. It lies at `source`, which differs behind a link. */
export type Placed<File> = File & { source: string };

type Refusal = 'skipped.link' | 'skipped.link-target' | 'skipped.link-loop';

/**
 * The most names to walk for one link, through all the links that it leads to. Only a loop needs
 * more.
 */
const MAX_STEPS = 256;
/** The most links to folders that may lie one inside another. */
const MAX_NESTING = 8;

/**
 * Replaces each link among `files` that is in a skill, or that makes one, with what it leads to in
 * the tree. `strays` are the other links that lead nowhere in it, and so could stand for a skill.
 * The links under `plugins`, which are prefixes, are followed like those in a skill.
 */
export function followLinks<File extends TreeFile>(
  tree: FileTree<File>,
  files: File[],
  plugins: string[] = [],
) {
  const isMain = ({ path }: File) => isSkillFile(fileNameOf(path));
  const links = files.filter(({ link }) => link !== undefined);
  const placed = files.flatMap((file): Placed<File> | [] =>
    file.link === undefined ? { ...file, source: file.path } : [],
  );
  const mains = new Set(placed.filter(isMain).map(({ path }) => path));
  const skills = new Map([...[...mains].map(prefixOf), ...plugins].map((prefix) => [prefix, true]));
  const [notes, strays] = [new Array<Note>(), new Array<Note>()];
  let count = files.length;

  function place(file: File, path: string, entered: string[]): void {
    if (file.link === undefined) placed.push({ ...file, path, source: file.path });
    else {
      const refusal = follow(file, path, entered);
      if (refusal) notes.push({ kind: refusal, path });
    }
  }

  function follow(link: File, path: string, entered: string[]): Refusal | undefined {
    const { target, refusal } = resolve(tree, link);
    if (refusal) return refusal;
    const file = tree.at(target);
    const leadsBack = target === '' || [link.path, ...entered].some((one) => isIn(target, one));
    if (!file && (leadsBack || entered.length >= MAX_NESTING)) return 'skipped.link-loop';
    const found = file ? [file] : tree.under(target);
    if (found.length === 0) return 'skipped.link-target';

    // The files are counted, since links to folders of links multiply.
    count += file ? 0 : found.length;
    if (count > files.length + LIMITS.zipEntries) {
      throw failure('package_too_many_entries', { count, limit: LIMITS.zipEntries });
    }
    notes.push({ kind: 'repaired.link', path, target });
    for (const one of found) {
      place(one, path + one.path.slice(target.length), [...entered, link.path]);
    }
    return undefined;
  }

  // Outer links come first, since the outermost SKILL.md owns all below it.
  for (const link of links.filter(isMain).sort((a, b) => a.path.length - b.path.length)) {
    const { target = '' } = resolve(tree, link);
    const isInner = outermost(skills, link.path) && !skills.has(prefixOf(link.path));
    if (mains.has(target) && !isInner) {
      notes.push({ kind: 'skipped.link-to-skill', path: link.path, target });
      continue;
    }
    place(link, link.path, []);
    if (tree.at(target)) skills.set(prefixOf(link.path), true);
  }
  for (const link of links.filter((one) => !isMain(one))) {
    if (outermost(skills, link.path)) {
      place(link, link.path, []);
      continue;
    }
    const { target, refusal } = resolve(tree, link);
    const main = target ? tree.at(`${target}/${SKILL_FILE}`) : undefined;
    if (main && mains.has(main.path)) {
      notes.push({ kind: 'skipped.link-to-skill', path: link.path, target });
    } else if (main) place(link, link.path, []);
    else if (refusal || (target && !tree.at(target) && tree.under(target).length === 0)) {
      strays.push({ kind: refusal ?? 'skipped.link-target', path: link.path });
    }
  }
  return { files: placed, notes, strays };
}

function isIn(folder: string, path: string): boolean {
  return path.startsWith(`${folder}/`);
}

/**
 * Returns the path that a link stands for, with every link on the way followed. Nothing need be
 * there.
 */
function resolve(
  tree: FileTree<TreeFile>,
  { path }: TreeFile,
): { target: string; refusal?: undefined } | { target?: undefined; refusal: Refusal } {
  const walked = path.split('/');
  const ahead = walked.splice(-1);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const name = ahead.shift();
    if (name === undefined) return { target: walked.join('/') };
    if (name === '..') {
      if (walked.pop() === undefined) return { refusal: 'skipped.link' };
    } else if (name !== '' && name !== '.') {
      const link = tree.at([...walked, name].join('/'))?.link;
      if (link === undefined) walked.push(name);
      else if (/^(?:\/|[a-z]:)/i.test(link)) return { refusal: 'skipped.link' };
      else if (link === '' || link.length > LIMITS.pathBytes) {
        return { refusal: 'skipped.link-target' };
      } else ahead.unshift(...link.split('/'));
    }
  }
  return { refusal: 'skipped.link-loop' };
}
