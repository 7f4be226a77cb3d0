import { hash } from 'node:crypto';
import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { runNode } from './commands.js';
import { projectFolder } from './folders.js';

export const BACKUPS = '/admin/v1/backups';
export const CLI = join(projectFolder, 'out/main/cli.cjs');

export const skilldesk = (...args) => runNode([CLI, ...args]);
export const databaseIn = (folder) => join(folder, 'skilldesk.db');
export const hashOf = (file) => hash('sha256', readFileSync(file));
export const namesIn = (folder) => readdirSync(folder).sort();

/** Overwrites bytes of a file, as a failing disk would. `at` is an offset, or a text to find. */
export function scribble(file, at, bytes = Buffer.alloc(4, 'X')) {
  const position = typeof at === 'number' ? at : readFileSync(file).indexOf(at);
  if (position < 0) throw new Error(`${file} does not hold ${at}`);
  const handle = openSync(file, 'r+');
  writeSync(handle, bytes, 0, bytes.length, position);
  closeSync(handle);
}
