import type { Finding } from '../findings/finding.ts';
import type { Kind } from '../kinds/kind.ts';

/** A unit's files, while they are being gathered. */
export interface Assembly<File> {
  /** Each file of the repository, by its path in the unit. */
  files: Map<string, File>;
  /** The manifests that were written or changed here, by their paths. They replace any file. */
  written: Map<string, string>;
  findings: Finding[];
}

/** A skill or a plugin in a repository or a zip: what becomes one item of review. */
export interface Unit<File> extends Assembly<File> {
  kind: Kind;
  name: string;
  /** Its folder, without a final slash, and empty at the top. Several plugins may have the same. */
  path: string;
}
