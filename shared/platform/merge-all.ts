/** The type that has the fields of every member of a union. */
export type Merged<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (
  whole: infer Whole,
) => void
  ? Whole
  : never;

/** Joins the parts that each domain declares. A name that two of them use is a mistake. */
export function mergeAll<Part extends object>(parts: readonly Part[]): Merged<Part> {
  const entries = parts.flatMap((part) => Object.entries(part));
  const names = entries.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new Error(`Two domains declare "${repeated}"`);
  return Object.fromEntries(entries) as Merged<Part>;
}
