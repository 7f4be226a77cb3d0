import type { Stats } from 'node:fs';
import type { SourceFile } from '#core/registry/packages/source-file.ts';

export interface Install {
  name: string;
  version: number;
  isUnedited: boolean;
}

/**
 * What packing needs to know of installed skills. The installer is in a later domain, so the app
 * passes this in.
 */
export interface Installs {
  homeFolder: string;
  /** Tells whether a skill's folder is an install. `listed` is what git sees in it. */
  identify: (folder: string, listed: SourceFile[]) => Promise<Install | undefined>;
  /** Tells whether a file is, or lies in, a part that the installer wrote for a plugin. */
  isPluginPart: (file: string) => boolean;
  /** Takes the plugins' marked parts out of a text such as that of AGENTS.md. */
  withoutParts: (text: string) => string;
  /** An install's local files that no .gitignore may name: its `.env`, and what an update carried over. */
  keptLocalIn: (folder: string) => string[];
  /** A folder's dependency folders and ignored files. */
  localEntriesOf: (folder: string) => { path: string; stats: Stats }[];
}

/** The installer is loaded through a function, so that commands which pack nothing never load it. */
export type OpenInstalls = () => Promise<Installs>;
