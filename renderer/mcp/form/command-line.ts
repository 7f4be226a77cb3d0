const WORD = /(?:[^\s'"]|'[^']*'|"(?:\\"|[^"])*")+/g;
const PART = /'([^']*)'|"((?:\\"|[^"])*)"/g;

/**
 * Splits a typed command at spaces, except between quotes. A shell's own parser would eat the
 * backslashes of a Windows path, and expand what no shell is there to expand.
 * Undefined if a quote is left open.
 */
export function splitCommandLine(typed: string): string[] | undefined {
  const line = typed.replace(/\s[\\`^]\r?\n/g, ' ');
  if (line.replace(WORD, '').trim()) return undefined;
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(
      PART,
      (_all, single?: string, double?: string) => single ?? double?.replaceAll('\\"', '"') ?? '',
    ),
  );
}

export function joinCommandLine(words: string[]): string {
  return words
    .map((word) =>
      /^[^\s'"]+$/.test(word) && !/^[\\`^]$/.test(word)
        ? word
        : `'${word.replaceAll("'", `'"'"'`)}'`,
    )
    .join(' ');
}
