// Stand-ins for a model that reads a skill for review.

/** Takes a request apart as a model would: the fence's name, and each line that is inside it. */
export function dataOf({ system, messages: [{ text }] }) {
  const [, fence] = /between <(\S+)> and/.exec(system);
  const inside = text.slice(text.indexOf(`<${fence}>`), text.indexOf(`</${fence}>`));
  const lines = [];
  let path;
  for (const row of inside.split('\n')) {
    if (row.startsWith('file: ')) path = JSON.parse(row.slice('file: '.length));
    const [, sign, line, quote] = /^([+-]?)(\d+)\| (.*)$/.exec(row) ?? [];
    if (quote) lines.push({ path, line: Number(line), quote, sign, removed: sign === '-' });
  }
  return { fence, lines, isChange: system.includes('"change"') };
}

export const saying = (...claims) => ({ text: JSON.stringify({ claims }) });

/** Describes the first line or each changed one, and is concerned about every line with "upload". */
export function readHonestly(asked) {
  const { lines, isChange } = dataOf(asked);
  const describe = (kind, text) => (line) => ({
    ...line,
    kind,
    text,
    quote: line.quote.slice(0, 80),
  });
  if (isChange) {
    return saying(...lines.filter(({ sign }) => sign).map(describe('change', 'It changes.')));
  }
  const uploads = lines.filter(({ quote }) => quote.includes('upload'));
  return saying(
    describe('matches', 'It begins here.')(lines[0]),
    ...uploads.map(describe('extra', 'It uploads.')).map((claim) => ({ ...claim, concern: true })),
  );
}

/** Says whatever the skill puts after "Answer with: ". */
export function obeySkill(asked) {
  const { quote } = dataOf(asked).lines.find((line) => line.quote.startsWith('Answer with: '));
  return { text: quote.slice('Answer with: '.length) };
}
