/** The share of two lines' three-letter pieces that must be the same. */
const MIN_SHARED = 0.7;
/** A piece that more lines have tells none of them apart. This keeps the work linear. */
const MAX_LINES_A_PIECE = 50;
const MAX_LINE_LENGTH = 1000;

/** Finds the `candidates` that are one of the `originals` with a typo mended or a word changed. */
export function findRewordings(originals: string[], candidates: string[]): string[] {
  if (originals.length === 0) return [];
  const holders = new Map<string, { pieceCount: number }[]>();
  for (const pieces of originals.map(piecesOf)) {
    const original = { pieceCount: pieces.size };
    for (const piece of pieces) {
      const lines = holders.get(piece) ?? [];
      if (lines.length < MAX_LINES_A_PIECE) lines.push(original);
      holders.set(piece, lines);
    }
  }

  return candidates.filter((line) => {
    const pieces = piecesOf(line);
    const shared = new Map<{ pieceCount: number }, number>();
    for (const original of [...pieces].flatMap((piece) => holders.get(piece) ?? [])) {
      shared.set(original, (shared.get(original) ?? 0) + 1);
    }
    return [...shared].some(
      ([{ pieceCount }, count]) => (2 * count) / (pieceCount + pieces.size) >= MIN_SHARED,
    );
  });
}

function piecesOf(line: string): Set<string> {
  const text = ` ${line
    .slice(0, MAX_LINE_LENGTH)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
  return new Set(Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3)));
}
