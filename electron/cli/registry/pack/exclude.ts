import { join, relative } from 'node:path';
import ignore from 'ignore';
import { isWithin } from '#core/platform/disk/paths.ts';

/**
 * Reads the `--exclude` patterns of a push from `folder`, for paths from `top`, which is at or
 * above it.
 */
export function readExcludes(typed: string[], folder: string, top: string) {
  const wayTo = (from: string, path: string) => relative(from, path).replaceAll('\\', '/');
  const fromHere = `${wayTo('.', folder)}/`;
  const tidy = (given: string) => given.replace(/\\(?=\w)/g, '/').replace(/^\.\//, '/');
  /** A pattern counts from the pushed folder, or from here as a shell completes it. */
  const fromFolder = (pattern: string) => {
    const rooted = pattern.replace(/^\//, '');
    return rooted.startsWith(fromHere) ? rooted.slice(fromHere.length - 1) : pattern;
  };
  const matcherOf = (patterns: string[]) =>
    ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);

  function testerOf(given: string[]) {
    const patterns = given.map(tidy);
    const [inside, outside] = [matcherOf(patterns.map(fromFolder)), matcherOf(patterns)];
    return (path: string) => {
      const onDisk = join(top, path);
      if (isWithin(folder, onDisk)) {
        return onDisk !== folder && inside.ignores(wayTo(folder, onDisk));
      }
      // What a link leads to outside the folder may be named from any of these.
      const ways = [top, folder, '.'].map((from) => wayTo(from, onDisk));
      return ways.some((way) => way !== '' && outside.ignores(way));
    };
  }

  const [all, matched] = [testerOf(typed), new Set<string>()];
  return {
    excludes: (path: string): boolean => {
      const isMatch = typed.length > 0 && all(path);
      if (isMatch) matched.add(path);
      return isMatch;
    },
    /** The patterns that have kept nothing out so far. */
    unused: () =>
      typed.filter(
        (pattern) => !pattern.startsWith('!') && ![...matched].some(testerOf([pattern])),
      ),
  };
}
