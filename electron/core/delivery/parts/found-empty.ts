import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { Home } from '../installer/home.ts';
import { readJson, writeJson } from '../installer/state-file.ts';
import type { FoundEmpty } from '../shared-files/slot.ts';

const notesSchema = z.object({
  files: z.record(z.string(), z.record(z.string(), z.string())),
  folders: z.array(z.string()),
});

/**
 * Removing a part also removes the objects, files and folders that it leaves empty. These notes name
 * the ones that were there, empty, before it came, and so must stay.
 */
export function openEmptyNotes(home: Home) {
  const file = join(home.state, 'found-empty.json');
  const stored = readJson(file, notesSchema);
  const [files, folders] = [new Map(Object.entries(stored?.files ?? {})), new Set(stored?.folders)];

  return {
    inFile(path: string): FoundEmpty {
      const notes = files.get(path) ?? {};
      files.set(path, notes);
      return notes;
    },
    beforeCreating(path: string): void {
      let folder = dirname(path);
      while (!existsSync(folder)) folder = dirname(folder);
      if (readdirSync(folder).length === 0) folders.add(folder);
    },
    afterRemoving(path: string, top: string): void {
      for (let folder = dirname(path); folder !== top; folder = dirname(folder)) {
        if (!existsSync(folder) || readdirSync(folder).length > 0 || folders.delete(folder)) return;
        rmdirSync(folder);
      }
    },
    save(): void {
      const inUse = [...files].filter(([, notes]) => Object.keys(notes).length > 0);
      writeJson(file, { files: Object.fromEntries(inUse), folders: [...folders] });
    },
  };
}
