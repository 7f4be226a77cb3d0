import { mkdtempSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectFolder = fileURLToPath(new URL('../..', import.meta.url));

/** A new folder inside the temporary home, which goes when the test file ends. */
export function temporaryFolder() {
  return mkdtempSync(join(homedir(), 'folder-'));
}
