// A push's `ancestors` are the commits that led to it, newest first and separated by spaces. They show
// which versions, pushed from the same repository by anyone, it was made from.

export const MAX_ANCESTORS = 200;
const ABBREVIATED_LENGTH = 10;

export function abbreviate(commit: string): string {
  return commit.slice(0, ABBREVIATED_LENGTH).toLowerCase();
}

/** Tidies a list of ancestors, and leaves out whatever is no commit. */
export function tidyAncestors(text: string): string {
  const commits = text.match(/\b[\da-f]{10,64}\b/gi) ?? [];
  return commits.slice(0, MAX_ANCESTORS).map(abbreviate).join(' ');
}
