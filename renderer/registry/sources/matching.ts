interface Entry {
  kind: string;
  name: string;
  path: string;
  description: string;
}

/** A skill and a plugin may have one name, so a row's id has the kind too. */
export function withIds<Row extends Entry>(entries: Row[]): (Row & { id: string })[] {
  return entries.map((entry) => ({ ...entry, id: `${entry.kind}:${entry.name}` }));
}

/** Keeps the entries that have every word, with those that have them all in the name first. */
export function matching<Row extends Entry>(entries: Row[], search: string): Row[] {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const hasAll = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  return entries
    .filter(({ name, path, description }) => hasAll(`${name} ${path} ${description}`))
    .sort((a, b) => Number(hasAll(b.name)) - Number(hasAll(a.name)));
}
