import type { Highlighted } from '#shared/registry/search/highlight.ts';

/** A row of a list in the Library. */
export interface ListedEntry {
  id: string;
  name: string;
  icon?: string;
  description?: string;
  displayDescription?: string;
  snippet?: { parts: Highlighted } | null;
}

/** What the editor changes of a prompt or a private skill. One with no icon has no field for it. */
export interface TextEntry {
  name: string;
  description: string;
  icon?: string;
  text: string;
}

/** In place of an id, in the address of an entry that is being written. */
export const NEW = 'new';
