import type { CardPart } from './schemas.ts';

export interface PartChange {
  /** For a removed part, this is the published one. */
  part: CardPart;
  change: 'added' | 'modified' | 'removed' | 'unchanged';
  before?: CardPart;
}

/** A hook has no name of its own, so it is known by its file and its event. */
const keyOf = ({ type, name, path }: CardPart) => `${type} ${name} ${type === 'hook' ? path : ''}`;

/** Pairs each part with the published one that it stands for: an equal one, or else the next of its name. */
export function compareParts(published: CardPart[], parts: CardPart[]): PartChange[] {
  const left = new Set(published);
  function take(part: CardPart, isIt: (other: CardPart) => boolean): CardPart | undefined {
    for (const other of left) {
      if (isIt(other) && keyOf(other) === keyOf(part) && left.delete(other)) return other;
    }
    return undefined;
  }
  const equal = new Set(parts.filter((part) => take(part, ({ digest }) => digest === part.digest)));
  const changes = parts.map((part): PartChange => {
    if (equal.has(part)) return { part, change: 'unchanged' };
    const before = take(part, () => true);
    return before ? { part, change: 'modified', before } : { part, change: 'added' };
  });
  return [...changes, ...[...left].map((part) => ({ part, change: 'removed' as const }))];
}
