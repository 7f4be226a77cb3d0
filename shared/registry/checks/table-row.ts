import { leadOf } from './detectors.ts';

/** Rows longer than this are not taken for rows, which bounds the time spent on each. */
const MAX_ROW = 1000;
const ROW = /^[ \t>]{0,8}\|.*\|\s*$/;

/** A bar that parts two cells, or what hides one: a backslash, or code. */
const BORDER = /\||\\[^]|`[^`]*`/g;

/** The cells of the row that was last asked about, since a row may hold many commands. */
let last = { above: '', row: '', borders: new Array<number>(), isOverfull: false };

/** Lists where the bars are that part a row's cells. A line that is no row has none. */
function bordersIn(row: string): number[] {
  if (!ROW.test(row)) return [];
  return [...row.matchAll(BORDER)].filter(([found]) => found === '|').map(({ index }) => index);
}

function cellsOf(row: string, above: string) {
  if (row !== last.row || above !== last.above) {
    const [borders, bordersAbove] = [bordersIn(row), bordersIn(above)];
    const isOverfull = bordersAbove.length > 0 && borders.length > bordersAbove.length;
    last = { above, row, borders, isOverfull };
  }
  return last;
}

/**
 * If `index` is in a row of a Markdown table, gives the offset at which its cell ends. A row with
 * more cells than the one above it holds a pipe that its author did not escape, and gives none.
 */
export function endOfCell(text: string, index: number): number | undefined {
  const lead = leadOf(text, index, MAX_ROW);
  if (lead.length === MAX_ROW || !/^[ \t>]{0,8}\|/.test(lead)) return undefined;
  const above = leadOf(text, Math.max(0, index - lead.length - 1), MAX_ROW);
  const start = index - lead.length;
  const rest = text.slice(index, index + MAX_ROW).indexOf('\n');
  const { borders, isOverfull } = cellsOf(
    text.slice(start, index + (rest < 0 ? MAX_ROW : rest)),
    above,
  );

  const end = borders.find((border) => border >= lead.length);
  const isInCode = () => lead.split('`').length % 2 === 0;
  return end === undefined || (isOverfull && !isInCode()) ? undefined : start + end;
}
