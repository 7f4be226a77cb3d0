import { appendParagraph, cutParagraph, lineEndOf, splice, withLineEnds } from './paragraphs.ts';
import { markOf, UneditableError, type Format, type Slot } from './slot.ts';

/** Text may follow a marker, as it does once `>>` has added to a file with no final line end. */
const MARKER = /^<!-- (begin|end) (skilldesk:\S+) -->(?:[ \t]+$)?/gm;
const MARKERS = /^(?:[^\S\n]*<!-- (?:begin|end) skilldesk:\S+ -->)+/gm;

/** A part of a Markdown file lies between two comments, each at the start of a line. */
export const markdown: Format = {
  read(text, slot) {
    const block = findBlock(text, slot);
    return block && withLineEnds(block.body, '\n').trim();
  },
  write(text, slot, value) {
    const block = findBlock(text, slot);
    if (typeof value !== 'string') return block ? cutParagraph(text, block) : text;
    const mark = markOf(slot.keys.join('/'));
    const lines = `<!-- begin ${mark} -->\n\n${value}\n\n<!-- end ${mark} -->`;
    return block
      ? splice(text, block, withLineEnds(lines, lineEndOf(text)))
      : appendParagraph(text, lines);
  },
};

/** Makes a text fit to be a part. A marker of its own would end the part early, or pass for another's. */
export function asBlockText(text: string): string {
  return withLineEnds(text, '\n').replace(MARKERS, '').trim();
}

/** Gives what the user wrote in a file, without any plugin's part. */
export function withoutParts(text: string): string {
  const markers = [...text.matchAll(MARKER)];
  return markers.reduceRight((rest, begin, index) => {
    const end = markers[index + 1];
    if (begin[1] !== 'begin' || end?.[1] !== 'end' || begin[2] !== end[2]) return rest;
    return cutParagraph(rest, { start: begin.index, end: end.index + end[0].length });
  }, text);
}

function findBlock(text: string, { keys }: Slot) {
  const mark = markOf(keys.join('/'));
  const markers = [...text.matchAll(MARKER)];
  const own = markers.filter((marker) => marker[2] === mark);
  const [begin, end] = own;
  if (!begin) return undefined;
  const isPair = own.length === 2 && markers[markers.indexOf(begin) + 1] === end;
  if (!isPair || begin[1] !== 'begin' || end?.[1] !== 'end') {
    throw new UneditableError(`needs one "begin ${mark}" comment, and then one "end ${mark}"`);
  }
  return {
    start: begin.index,
    end: end.index + end[0].length,
    body: text.slice(begin.index + begin[0].length, end.index),
  };
}
