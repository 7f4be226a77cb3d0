import { LIMITS } from '#shared/platform/limits.ts';
import { finding, type Finding } from '../findings/finding.ts';

/** Stands in a path for bytes that were not UTF-8. */
export const UNDECODABLE = '\uFFFD';

const ILLEGAL_CHARACTER = /[<>:"|?*\\\p{Cc}]/u;
/** Device names, with any extension, and the short name by which Windows also opens `.git`. */
const RESERVED_NAME =
  /^(?:(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)|git~1$)/i;

const encoder = new TextEncoder();

/**
 * Returns errors for the paths of one skill that could not all be written on Linux, macOS and
 * Windows.
 */
export function checkPaths(paths: string[]): Finding[] {
  const faults = paths.flatMap((path) => checkPath(path) ?? []);
  return faults.length > 0 ? faults : findCollisions(paths);
}

function checkPath(path: string): Finding | undefined {
  const segments = path.split('/');
  if (path.includes(UNDECODABLE)) return finding('structure.path-not-utf8', { path }, { path });

  const character = ILLEGAL_CHARACTER.exec(path)?.[0];
  if (character) {
    return finding('structure.path-character', { path }, { path, character: nameOf(character) });
  }
  if (segments.some((segment) => segment.endsWith('.') || segment.endsWith(' '))) {
    return finding('structure.path-ending', { path }, { path });
  }
  const segment = segments.find((name) => RESERVED_NAME.test(name) || isGitOnMacos(name));
  if (segment) return finding('structure.path-reserved', { path }, { path, segment });

  const { pathBytes: limit, pathSegmentBytes: segmentLimit } = LIMITS;
  if (byteLength(path) > limit || segments.some((name) => byteLength(name) > segmentLimit)) {
    return finding('structure.path-too-long', { path }, { path, limit, segmentLimit });
  }
  return undefined;
}

/** macOS drops these characters from a name. Git there refuses to check out a repository that has one. */
function isGitOnMacos(name: string): boolean {
  const visible = name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, '');
  return visible !== name && visible.toLowerCase() === '.git';
}

/** Folders count as well: `Docs/a` and `docs/b` would land in one folder, under one of the names. */
function findCollisions(paths: string[]): Finding[] {
  const files = new Set(paths);
  const folders = new Set(paths.flatMap(parentsOf));
  const spellings = new Map<string, string>();
  const collisions: Finding[] = [];
  for (const path of new Set([...folders, ...files])) {
    // Names are folded through upper case, which also joins letters that have two lower-case forms,
    // as σ and ς do.
    const folded = path.toUpperCase().toLowerCase().normalize('NFC');
    const other = spellings.get(folded);
    spellings.set(folded, path);
    if (other) collisions.push(finding('structure.path-collision', { path }, { path, other }));
    else if (files.has(path) && folders.has(path)) {
      collisions.push(finding('structure.path-file-and-folder', { path }, { path }));
    }
  }
  return collisions;
}

/** Lists the folders above a path: `a/b/c` gives `a` and `a/b`. */
export function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Finds the outermost of the given folders that lies above a path. They are keyed by their prefixes. */
export function outermost<Folder>(folders: Map<string, Folder>, path: string): Folder | undefined {
  let end = 0;
  do {
    const folder = folders.get(path.slice(0, end));
    if (folder !== undefined) return folder;
    end = path.indexOf('/', end) + 1;
    // A name of 64 KB could otherwise make this quadratic.
  } while (end > 0 && end <= LIMITS.pathBytes);
  return undefined;
}

function byteLength(text: string): number {
  return encoder.encode(text).length;
}

function nameOf(character: string): string {
  if (!/\p{Cc}/u.test(character)) return character;
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Returns a test for whether a path is one of these, or lies in one. */
export function isAtOrUnder(entries: string[]): (path: string) => boolean {
  const set = new Set(entries);
  return (path) => set.size > 0 && [path, ...parentsOf(path)].some((one) => set.has(one));
}
