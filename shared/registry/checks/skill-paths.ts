import { extensionOf } from '#shared/platform/files/manifest.ts';
import { parentsOf } from '../files/portable-paths.ts';

const kindOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1) + extensionOf(path);

/** The files and folders of a skill, for looking up what its text refers to. */
export class SkillPaths {
  readonly #known: Set<string>;
  readonly #byLowerCase: Map<string, string>;
  readonly #kinds: Set<string>;
  readonly #endings: Set<string>;

  constructor(files: string[]) {
    const all = ['', ...files, ...new Set(files.flatMap(parentsOf))];
    this.#known = new Set(all.map((path) => path.normalize()));
    this.#byLowerCase = new Map(all.map((path) => [path.normalize().toLowerCase(), path]));
    this.#kinds = new Set(files.map(kindOf));
    this.#endings = new Set(files.map(endingOf));
  }

  has(path: string): boolean {
    return this.#known.has(path.normalize());
  }

  /** Gives the skill's own spelling of a path, which macOS and Windows would find and Linux not. */
  inOtherCase(path: string): string | undefined {
    return this.#byLowerCase.get(path.normalize().toLowerCase());
  }

  /** Whether the path's folder holds a file with its extension. */
  hasSiblingOf(path: string): boolean {
    return this.#kinds.has(kindOf(path));
  }

  /** Whether some file has the path's name, in a folder named as the path's. */
  hasEnding(path: string): boolean {
    return this.#endings.has(endingOf(path));
  }
}

function endingOf(path: string): string {
  return path.split('/').slice(-2).join('/');
}
