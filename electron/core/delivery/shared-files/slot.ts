/** The part of a shared file that Skilldesk owns. */
export interface Slot {
  /** The keys that lead to it in JSON or TOML. In Markdown, the name in its markers. */
  keys: string[];
  /** With a mark, the keys lead to a list, and the part is those items in which a text ends with it. */
  mark?: string;
}

/**
 * What removing a part cannot tell from the file: which objects and lists were there already, empty,
 * and the white space that each held. Whatever else a removal leaves empty goes with it.
 */
export type FoundEmpty = Record<string, string>;

export interface Format {
  /** Returns the part's value, or undefined if the file has none. */
  read: (text: string, slot: Slot) => unknown;
  /** Sets the part, or removes it if `value` is undefined. No byte outside it changes. */
  write: (text: string, slot: Slot, value: unknown, foundEmpty: FoundEmpty) => string;
}

/** The file cannot be changed safely. The message completes a sentence that starts with its path. */
export class UneditableError extends Error {}

export const markOf = (owner: string) => `skilldesk:${owner}`;
