import { leadOf } from './detectors.ts';

/** Rows longer than this are not taken for rows, which bounds the time spent on each. */
const MAX_ROW = 1000;
const ROW = /^[ \t>]{0,8}\|.*\|\s*$/;

/** Lists where the bars are that part a row's cells. One in code or after a backslash does not. */
function bordersIn(row: string): number[] {
  const borders = [];
  for (let at = 0; at < row.length; at++) {
    const character = row[at];
    if (character === '|') borders.push(at);
    else if (character === '\\') at += 1;
    else if (character === '`') at = Math.max(at, row.indexOf('`', at + 1));
  }
  return borders;
}

/**
 * If `index` is in a row of a Markdown table, gives the offset at which its cell ends. A row with
 * more cells than the one above it holds a pipe that its author did not escape, and gives none.
 */
export function endOfCell(text: string, index: number): number | undefined {
  const lead = leadOf(text, index, MAX_ROW);
  if (lead.length === MAX_ROW || !/^[ \t>]{0,8}\|/.test(lead)) return undefined;
  const above = leadOf(text, Math.max(0, index - lead.length - 1), MAX_ROW);
  const [rest = ''] = text.slice(index, index + MAX_ROW).split('\n', 1);
  if (!ROW.test(lead + rest)) return undefined;

  const borders = bordersIn(lead + rest);
  const end = borders.find((border) => border >= lead.length);
  const isInCode = lead.split('`').length % 2 === 0;
  const isOverfull = ROW.test(above) && borders.length > bordersIn(above).length;
  return end === undefined || (isOverfull && !isInCode) ? undefined : index - lead.length + end;
}
