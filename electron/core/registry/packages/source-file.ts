import { readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { realPathOf } from '#core/platform/disk/paths.ts';
import type { TreeFile } from './file-tree.ts';
import type { Note } from './notes.ts';

export interface SourceFile extends TreeFile {
  /** Why the file cannot be packed, if it cannot. */
  obstacle?: 'special' | 'sparse' | 'submodule' | 'unmerged';
  /** Whether the file is executable is undefined where the system does not say, as on Windows. */
  executable?: boolean;
  /** The line ending that the file is to have, where the disk's may be an accident of this checkout. */
  ending?: '\n' | '\r\n';
}

/** A merge conflict is not noted: it stops a push. */
export function noteObstacle({ path, obstacle }: SourceFile): Note[] {
  if (!obstacle || obstacle === 'unmerged') return [];
  return [{ kind: obstacle === 'special' ? 'skipped.link' : `skipped.${obstacle}`, path }];
}

/** Returns where a link on disk leads, from its own folder and with slashes. */
export function readLink(path: string): string {
  const written = readlinkSync(path);
  const way = isAbsolute(written)
    ? relative(realPathOf(dirname(path)), join(realPathOf(dirname(written)), basename(written)))
    : written;
  return way.replaceAll(sep, '/') || '.';
}
