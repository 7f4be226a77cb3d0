/** A command or a call goes on in the next line. A table's row ends in a bar too, and does not. */
const GOES_ON = /(?:[\\([{,+]| \x60|&&|^\s*[^\s|].*\|)$/;
const MAX_EXTRA_LINES = 20;

/**
 * Returns the matched lines with the lines that continue them, where an address or an argument may
 * stand.
 */
export function statementAt(lines: string[], line: number, endLine: number): string {
  const goesOn = (number: number) => GOES_ON.test(lines[number - 1]?.trimEnd().slice(-1000) ?? '');
  let [first, last] = [line, endLine];
  while (line - first < MAX_EXTRA_LINES && goesOn(first - 1)) first -= 1;
  while (last - endLine < MAX_EXTRA_LINES && goesOn(last)) last += 1;
  return lines
    .slice(first - 1, last)
    .join('\n')
    .trim();
}
