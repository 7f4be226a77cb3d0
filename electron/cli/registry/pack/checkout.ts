import { hash } from 'node:crypto';
import { digestOf, type LoadedFile } from '#core/platform/files/content.ts';
import type { SourceFile } from '#core/registry/packages/source-file.ts';
import { extensionOf, type ManifestEntry } from '#shared/platform/files/manifest.ts';

// A lock file holds one digest over all bytes and executable bits, and git may have changed line
// endings or lost bits since. So the likely originals are tried until one has that digest. A match
// is proof; with none, the folder counts as edited.

/** The most files to hash in each search. This bounds the time that an edited install costs. */
const MAX_EFFORT = 1_000_000;
const SCRIPTS = ['', 'sh', 'bash', 'zsh', 'py', 'js', 'mjs', 'cjs', 'ts', 'rb', 'pl', 'php'];
const WINDOWS_SCRIPTS = ['bat', 'cmd', 'ps1'];

/** A file as it is, and the hashes that it would have with either line ending. */
type Copy = LoadedFile & { lf: string; crlf: string };

/** Undoes one thing that git may have done to one file. Doing it twice changes nothing. */
type Change = (entries: ManifestEntry[]) => void;

/** Finds which of these versions a folder holds. `listed` is what git sees of the files on disk. */
export function findCheckedOut<Version extends { digest: string }>(
  onDisk: LoadedFile[],
  listed: SourceFile[],
  versions: Version[],
): Version | undefined {
  const match = (entries: ManifestEntry[]) => {
    const tried = digestOf(entries);
    return versions.find(({ digest }) => digest === tried);
  };
  const exact = match(onDisk);
  if (exact || versions.length === 0) return exact;

  // What git ignores, such as installed packages, would not be pushed, and so is no edit.
  const inGit = new Map(listed.map((file) => [file.path, file]));
  const files = onDisk
    .filter(({ path }) => inGit.has(path))
    .map((file) => copyOf(file, inGit.get(file.path)?.executable ?? file.executable));
  // Some file systems show every file as executable, which says as little as none.
  if (files.every(({ executable }) => executable)) {
    for (const file of files) file.executable = false;
  }

  const starts = likelyOriginals(files);
  const modes = (wanted: (file: Copy) => boolean) =>
    files.flatMap((file, index) => (!file.executable && wanted(file) ? flipMode(index) : []));
  const endings = files.flatMap((file, index) =>
    file.lf === file.crlf ? [] : flipEnding(file, index),
  );
  const scripts = modes(
    ({ shebang, path, size }) => shebang || (size > 0 && SCRIPTS.includes(extensionOf(path))),
  );

  // The narrowest search goes deepest within its effort.
  const searches = [
    variantsOf(starts.slice(0, 1), scripts),
    variantsOf(starts, scripts),
    variantsOf(starts, [...modes(() => true), ...endings]),
  ];
  for (const search of searches) {
    let effort = 0;
    for (const entries of search) {
      const found = match(entries);
      if (found) return found;
      effort += entries.length + 10;
      if (effort > MAX_EFFORT) break;
    }
  }
  return undefined;
}

function copyOf(file: LoadedFile, executable: boolean): Copy {
  // Git converts text in any encoding that has no zero bytes.
  const text = file.bytes.includes(0) ? undefined : file.bytes.toString('latin1');
  const hashWith = (ending: string) =>
    text ? hash('sha256', Buffer.from(text.replace(/\r?\n/g, ending), 'latin1')) : file.sha256;
  return { ...file, executable, lf: hashWith('\n'), crlf: hashWith('\r\n') };
}

/** Lists what the files may have been before git changed them, the likeliest first. */
function likelyOriginals(files: Copy[]): ManifestEntry[][] {
  const endings = [
    (file: Copy) => file.lf,
    (file: Copy) => file.sha256,
    (file: Copy) => file.crlf,
    (file: Copy) => (WINDOWS_SCRIPTS.includes(extensionOf(file.path)) ? file.crlf : file.lf),
  ];
  const modes = [(file: Copy) => file.shebang, () => false];
  const originals = endings.flatMap((ending) =>
    modes.map((mode) =>
      files.map((file) => ({
        path: file.path,
        size: file.size,
        sha256: ending(file),
        executable: file.executable || mode(file),
      })),
    ),
  );
  return [...new Map(originals.map((entries) => [digestOf(entries), entries])).values()];
}

function flipMode(index: number): Change {
  return (entries) => {
    const entry = entries[index];
    if (entry) entry.executable = !entry.executable;
  };
}

function flipEnding({ lf, crlf }: Copy, index: number): Change {
  return (entries) => {
    const entry = entries[index];
    if (entry) entry.sha256 = entry.sha256 === lf ? crlf : lf;
  };
}

/** Yields each starting point with no change, then with any one change, any two, and so on. */
function* variantsOf(starts: ManifestEntry[][], changes: Change[]): Generator<ManifestEntry[]> {
  function* choose(
    entries: ManifestEntry[],
    count: number,
    from: number,
  ): Generator<ManifestEntry[]> {
    if (count === 0) yield entries;
    for (let index = from; count > 0 && index <= changes.length - count; index++) {
      changes[index]?.(entries);
      yield* choose(entries, count - 1, index + 1);
      changes[index]?.(entries);
    }
  }
  for (let count = 0; count <= changes.length; count++) {
    for (const start of starts) yield* choose(structuredClone(start), count, 0);
  }
}
