import { joinReadings } from './text.ts';

const OFFICE_PART = /^(?:\[Content_Types\]\.xml$|mimetype$|(?:word|xl|ppt)\/.*\.xml$)/;
const MACROS = /(?:^|\/)vbaProject\.bin$|^xl\/macrosheets\/[^/]+$|^Basic\/.+\/(?!script-l)[^/]+$/i;
/** The parts that hold no text: settings for a printer, and fonts in Office's own wrapping. */
const BOILERPLATE = /\/printerSettings\d*\.bin$|\/fonts\/[^/]+\.(?:odttf|fntdata)$/;

/** Whether a path is a part of a Microsoft Office, OpenDocument or EPUB file. */
export const isOfficePart = (path: string) => OFFICE_PART.test(path);
export const isMacros = (path: string) => MACROS.test(path);
export const isBoilerplate = (path: string) => BOILERPLATE.test(path);
export const isMarkup = (path: string) => /\.(?:xml|rels|vml|rdf)$/i.test(path);

const ATTRIBUTE = /\s+([\w:.-]{1,80})\s*=\s*("[^"<]*"|'[^'<]*')/g;
/**
 * No part of this pattern may span a `<`, which keeps the search linear. What is not a tag stays
 * text.
 */
const TAG =
  /<([/?]?)([\w:.-]{1,80})((?:\s+[\w:.-]{1,80}\s*=\s*(?:"[^"<]*"|'[^'<]*')){0,200})\s*[/?]?>|<!--([^<>]*)-->/g;
const ENDS_LINE = /^(?:\/(?:\w+:)?(?:p|h|si|is|text|comment)|(?:\w+:)?(?:br|cr|line-break))$/;
const IS_SPACE = /^(?:\w+:tab|text:s)$/;
/** Text that follows one of these tags is what the document shows. */
const SHOWN = /^(?:(?:\w+:)?t$|\/?text:)/;
/** Deleted text and the codes of fields are cut into runs too, among the runs that are shown. */
const CUT_INTO_RUNS = /:(?:delText|instrText)$/;
const ENTITIES: Partial<Record<string, string>> = {
  lt: '<',
  gt: '>',
  amp: '&',
  quot: '"',
  apos: "'",
};
const MIN_VALUE_LENGTH = 8;

/**
 * Returns the text of one XML part, a paragraph a line, with the words that Office cuts into runs
 * joined. What the markup holds besides, such as a picture's description or a link's address,
 * follows.
 */
export function textOfMarkup(xml: string): string {
  const [shown, cut, other] = [new Array<string>(), new Array<string>(), new Array<string>()];
  let [lastTag, from] = ['', 0];
  function takeText(to: number) {
    if (to === from) return;
    const text = xml.slice(from, to).replace(/<!\[CDATA\[|\]\]>/g, '');
    (SHOWN.test(lastTag) ? shown : CUT_INTO_RUNS.test(lastTag) ? cut : other).push(text);
  }

  for (const match of xml.matchAll(TAG)) {
    const { 0: whole, 1: mark = '', 2: name, 3: attributes, 4: comment = '', index } = match;
    takeText(index);
    from = index + whole.length;
    if (name === undefined) {
      other.push(comment);
      continue;
    }
    lastTag = mark + name;
    if (ENDS_LINE.test(lastTag)) for (const runs of [shown, cut]) runs.push('\n');
    else if (IS_SPACE.test(lastTag)) shown.push(' ');
    if (attributes) other.push(...valuesIn(attributes));
  }
  takeText(xml.length);
  const texts = [shown.join(''), cut.join(''), other.join('\n')];
  return joinReadings(texts.map(unescape)).trimEnd();
}

function valuesIn(attributes: string): string[] {
  return [...attributes.matchAll(ATTRIBUTE)].flatMap(([, name = '', quoted = '']) => {
    const value = quoted.slice(1, -1);
    // Any other address is the name of a namespace or of a type, which nothing fetches.
    const isName = /^https?:\/\//.test(value) && !/(?:^Target|href|src)$/.test(name);
    const isOnlyNames =
      isName &&
      value.split(/\s+/).every((word) => /^[\w:/.#%-]*$/.test(word) && word.includes('/'));
    return isOnlyNames || value.length < MIN_VALUE_LENGTH ? [] : value;
  });
}

function unescape(text: string): string {
  return text.replace(
    /&(?:#x([\da-f]{1,6})|#(\d{1,7})|(\w{2,4}));|_x([\da-f]{4})_/gi,
    (written, hex?: string, decimal?: string, name?: string, unit?: string) => {
      if (name) return ENTITIES[name] ?? written;
      const code = decimal ? Number(decimal) : parseInt(hex ?? unit ?? '', 16);
      return code <= 0x10ffff ? String.fromCodePoint(code) : written;
    },
  );
}
