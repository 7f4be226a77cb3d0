import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { replaceFile } from '#core/platform/disk/replace-file.ts';
import { languageOf, LANGUAGES, THEMES } from '#shared/platform/desktop-bridge.ts';

export const appearanceSchema = z.object({ language: z.enum(LANGUAGES), theme: z.enum(THEMES) });

const preferencesSchema = appearanceSchema.extend({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean().optional(),
  team: z.string().optional(),
});

/** What belongs to this app and not to its registry: the window's place and looks, and a joined team. */
type Preferences = z.infer<typeof preferencesSchema>;

const file = () => join(app.getPath('userData'), 'preferences.json');

export function readPreferences(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    return { language: languageOf(app.getLocale()), theme: 'system' };
  }
}

export function savePreferences(changes: Partial<Preferences>): void {
  try {
    replaceFile(file(), JSON.stringify({ ...readPreferences(), ...changes }));
  } catch (error) {
    // A forgotten window size is not worth an error dialog while quitting.
    console.error(`skilldesk: ${String(error)}`);
  }
}
