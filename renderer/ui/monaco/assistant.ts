/** Help for someone typing. Each function is given the text around the cursor. */
export interface Assistant {
  /** What could stand in place of the `typed` characters before the cursor. */
  complete(before: string, after: string): { typed: number; options: Completion[] } | undefined;
  /** Markdown about what is under the pointer. */
  explain(before: string, after: string): string | undefined;
}

interface Completion {
  label: string;
  help: string;
  insert: string;
}
