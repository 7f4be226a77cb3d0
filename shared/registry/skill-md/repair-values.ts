import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { holdsProse, quoteIfMisread } from './quoting.ts';

/** What stands before a value on its line: indentation, the dashes of a list, and a key. */
const LEAD =
  /^(\p{Zs}*(?:-(?:[\t\p{Zs}]+|(?=\r?\n)))*)(?:((?:"(?:[^"\\]|\\.)*"|'[^']*'|[\p{L}\p{N}_$<][^:#]*?(?<!\p{Zs}))\p{Zs}*):(?:[\t\p{Zs}]+|(?=\r?\n)))?/u;
/** No-break, ideographic and other spaces that come with pasted text. YAML takes them for letters. */
const ODD_SPACE = /[^\P{Zs} ]/gu;
/** Matches an empty value, or only what may come before a value that starts on a later line. */
const NO_VALUE_YET = /^(?:(?:&\S+|!!\w+)\s+)*(?:#\s[^]*|\s*)$/;
const KEY_OR_ITEM = /^\s*(?:-\s|[a-z][\w-]*:\s)/;

/**
 * Goes through the frontmatter's YAML value by value. It works on lines, since what needs repair
 * mostly has no syntax tree.
 */
export function repairValues(written: string): { yaml: string; repairs: Finding[] } {
  const lines = written.split(/(?<=\n)/);
  const repairs: Finding[] = [];
  const anchors = new Set(written.match(/(?<=\s&)[\w-]+/g));
  const aliases = new Set(written.match(/(?<=[\s[,]\*)[\w-]+/g));
  const placeOf = (index: number) => ({ path: SKILL_FILE, line: index + 2 });

  function plainSpacesIn(index: number, part: RegExp) {
    const line = lines[index] ?? '';
    lines[index] = line.replace(part, (spaces) => spaces.replace(ODD_SPACE, ' '));
    if (lines[index] !== line) repairs.push(finding('repaired.spaces', placeOf(index)));
  }
  for (const index of lines.keys()) plainSpacesIn(index, /^(?! )\p{Zs}+/u);

  // The latest key, the column that its value's lines lie beyond, and whether that is yet to come.
  let [key, column, isOpen] = ['', 0, false];
  for (let index = 0; index < lines.length; index++) {
    if (/^\s*(?:#|$)/.test(lines[index] ?? '')) continue;
    const isText = isOpen && key === 'description' && isTextBelow(lines[index] ?? '', column);
    if (!isText) plainSpacesIn(index, LEAD);
    const line = lines[index] ?? '';
    const [lead = '', indent = '', ownKey] = (isText ? /^ */ : LEAD).exec(line) ?? [];

    if (ownKey) [key, column] = [ownKey.trim().replace(/^["']|["']$/g, ''), indent.length];
    else if (indent.includes('-')) column = indent.lastIndexOf('-');
    else if (!isOpen || lead.length <= column) continue;

    const rest = line.slice(lead.length);
    isOpen = NO_VALUE_YET.test(rest) || (rest[0] === '#' && hasChildren(lines, index, column));
    if (isOpen) continue;

    const end = endOfValue(lines, index, column);
    // Only plain prose may end in such a space and still mean what it says.
    const endsHere = end === index + 1 || /^[|>]\S{0,2}\s*$/.test(rest);
    const isPlainProse = holdsProse(key) && /^[\p{L}\p{N}]/u.test(rest);
    if (endsHere && !isPlainProse) plainSpacesIn(index, /(?<!\s)\s+$/);
    const value = lines.slice(index, end).join('').slice(lead.length);
    // With no key on its line, what holds a colon is a map whose key has an unusual spelling.
    const isMap = !ownKey && !isText && /:\s/.test(value);
    const quoted = !isMap && quoteIfMisread(key, value, { anchors, aliases });
    if (quoted) {
      repairs.push(finding(`repaired.${quoted.reason}`, placeOf(index), { key }));
      lines.fill('', index, end)[index] = lead + quoted.value;
    }
    index = end - 1;
  }
  const once = new Map(repairs.map((one) => [`${one.line} ${one.reason}`, one]));
  const inOrder = [...once.values()].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  return { yaml: lines.join(''), repairs: inOrder };
}

const indentOf = (line: string) => line.search(/[^ ]/);

/** A sentence on the line below its key may hold a colon, and is no key for that. */
function isTextBelow(line: string, column: number): boolean {
  return column === 0 && indentOf(line) > 0 && !KEY_OR_ITEM.test(line);
}

function hasChildren(lines: string[], index: number, column: number): boolean {
  const next = lines[index + 1] ?? '';
  return KEY_OR_ITEM.test(next) && (indentOf(next) > column || next[column] === '-');
}

/** A value runs on over every line that is indented further, and over a bracket that closes it. */
function endOfValue(lines: string[], first: number, column: number): number {
  let end = first + 1;
  for (let index = end; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.trim() === '') continue;
    if (indentOf(line) <= column && !/^ *[\]}]/.test(line)) break;
    end = index + 1;
  }
  return end;
}
