import { posix } from 'node:path';
import { failure } from '#shared/registry/sources/errors.ts';

/** What a repository says that it has. Each ref, by its whole name, stands for a commit. */
export interface Refs {
  commits: Map<string, string>;
  defaultBranch?: string;
}

/** What to fetch. A commit that no ref is at has no `fullRef`, and may be abbreviated. */
export interface Tip {
  commit: string;
  fullRef: string | null;
}

const [BRANCHES, TAGS] = ['refs/heads/', 'refs/tags/'];
const COMMIT = /^[\da-f]{7,64}$/i;
const PRERELEASE = /\d[-._]?(?:alpha|beta|rc|pre|dev|next|canary|nightly|snapshot)|\d\.\d+-/i;

/** Reads the output of `git ls-remote --symref`. */
export function parseRefs(listing: string): Refs {
  const commits = new Map<string, string>();
  // An annotated tag's own object comes first, and then the commit, marked with `^{}`.
  for (const [, commit = '', name = ''] of listing.matchAll(
    /^([\da-f]{40,64})\t(HEAD|refs\/[^\s^:*]+)/gm,
  )) {
    commits.set(name, commit);
  }
  return { commits, defaultBranch: /^ref: (\S+)\tHEAD$/m.exec(listing)?.[1] };
}

export function shortRef(fullRef: string | null): string | null {
  return fullRef === 'HEAD' ? null : (fullRef?.replace(/^refs\/(?:heads|tags)\//, '') ?? null);
}

export function branchesOf(refs: Refs): string[] {
  return namesUnder(refs, BRANCHES);
}

/** Lists the tags, the highest version first, and every release before any prerelease. */
export function tagsOf(refs: Refs): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const version = (tag: string) => tag.replace(/^v(?=\d)/i, '');
  const rank = (tag: string) => (/\d/.test(tag) ? Number(PRERELEASE.test(tag)) : 2);
  return namesUnder(refs, TAGS).sort(
    (a, b) => rank(a) - rank(b) || compare(version(b), version(a)),
  );
}

function namesUnder({ commits }: Refs, prefix: string): string[] {
  return [...commits.keys()].flatMap((name) =>
    name.startsWith(prefix) ? name.slice(prefix.length) : [],
  );
}

/** Finds what a source's `ref` stands for now. */
export function findTip(refs: Refs, ref: string | null): Tip {
  const at = (fullRef: string | undefined) => {
    const commit = fullRef && refs.commits.get(fullRef);
    return commit ? { commit, fullRef } : undefined;
  };
  if (ref === null) {
    // A new bare repository goes on naming `master` when only `main` was pushed to it.
    const [only, ...others] = branchesOf(refs);
    const tip =
      at(refs.defaultBranch) ??
      at('HEAD') ??
      at(others.length === 0 && only ? BRANCHES + only : undefined);
    if (!tip) throw failure('source_no_commits');
    return tip;
  }
  // A branch that is named like a whole commit must not take the place of that commit.
  if (COMMIT.test(ref) && ref.length >= 40) return { commit: ref.toLowerCase(), fullRef: null };
  const tag = /[*?[]/.test(ref)
    ? tagsOf(refs).find((name) => posix.matchesGlob(name, ref.replace(TAGS, '')))
    : ref;
  const tip = at(BRANCHES + ref) ?? at(tag && TAGS + tag) ?? at(ref);
  if (tip) return tip;
  if (COMMIT.test(ref)) return { commit: ref.toLowerCase(), fullRef: null };
  throw failure('source_ref_missing', { ref });
}

/** Splits a link's `feature/x/skills/pdf` after the longest name that is a branch or a tag. */
export function splitRefAndPath(refs: Refs, refAndPath: string): { ref: string; path: string } {
  const names = refAndPath.replace(/^refs\/(?:heads|tags)\//, '').split('/');
  const isRef = (_name: string, index: number) =>
    [BRANCHES, TAGS].some((prefix) =>
      refs.commits.has(prefix + names.slice(0, index + 1).join('/')),
    );
  const end = Math.max(1, names.findLastIndex(isRef) + 1);
  return { ref: names.slice(0, end).join('/'), path: names.slice(end).join('/') };
}
