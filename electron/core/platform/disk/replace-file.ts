import { writeFileSync } from 'node:fs';
import writeFileAtomic, { type Options } from 'write-file-atomic';
import { retryOnWindows } from './rename.ts';

/**
 * Writes a file in one step, so that a crash leaves the old content or the new. A link is followed,
 * and an existing file keeps its owner and, unless `mode` is given, its mode.
 */
export function replaceFile(file: string, content: string | Buffer, options: Options = {}): void {
  // The library calls `write` once and ignores the count, so on a full disk it would put half a file
  // in place. `writeFileSync` throws there.
  const tmpfileCreated = (temporary: string) => {
    options.tmpfileCreated?.(temporary);
    writeFileSync(temporary, content);
  };
  retryOnWindows(() => writeFileAtomic.sync(file, '', { ...options, tmpfileCreated }));
}
