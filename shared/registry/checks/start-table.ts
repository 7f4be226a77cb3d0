const ANY_LETTER = -1;

/**
 * Says where one of many words may start, in either case. It goes by a hash of a word's first three
 * characters and by its fifth, or by its first alone if that is beyond Latin-1. A regular expression
 * of the same words is several times as slow.
 */
export class StartTable<Entry> {
  /** Each slot has a bit for each fifth character. */
  readonly #fifths = new Int32Array(0x10000);
  readonly #entries = new Map<number, Entry[]>();

  add(word: string, entry: Entry): void {
    const slot = slotAt(word, 0);
    const hasFifth = word.length >= 5 && word.charCodeAt(0) <= 0xff;
    this.#fifths[slot] =
      (this.#fifths[slot] ?? 0) | (hasFifth ? 1 << word.charCodeAt(4) : ANY_LETTER);
    this.#entries.set(slot, [...new Set(this.#entries.get(slot)).add(entry)]);
  }

  /** Lists the places where a word may start, in order. */
  placesIn(text: string): number[] {
    const [fifths, places] = [this.#fifths, new Array<number>()];
    for (let index = 0, hash = 0, { length } = text; index < length; index++) {
      const code = text.charCodeAt(index);
      hash = ((hash << 5) | (code & 31)) & 0x7fff;
      const wanted = fifths[code > 0xff ? code : hash] ?? 0;
      if (wanted === 0) continue;
      const at = code > 0xff ? index : index - 2;
      const fits =
        wanted === ANY_LETTER || (at + 4 < length && (wanted >> text.charCodeAt(at + 4)) & 1);
      if (fits && at > (places.at(-1) ?? -1)) places.push(at);
    }
    return places;
  }

  entriesAt(text: string, at: number): Entry[] {
    return this.#entries.get(slotAt(text, at)) ?? [];
  }
}

function slotAt(text: string, at: number): number {
  const first = text.charCodeAt(at);
  if (first > 0xff) return first;
  return (
    ((first & 31) << 10) | ((text.charCodeAt(at + 1) & 31) << 5) | (text.charCodeAt(at + 2) & 31)
  );
}
