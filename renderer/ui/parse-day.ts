/** Reads a day that starts with its year, such as 2026/1/31 or 2026年1月31日. Gives '' for any other text. */
export function parseDay(text: string): string {
  const parts = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(text.normalize('NFKC')) ?? [];
  const day = parts
    .slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(day) ? day : '';
}
