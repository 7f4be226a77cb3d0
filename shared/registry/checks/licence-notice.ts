const MAX_LENGTH = 1500;
/** Each costs a search for the end of its name. */
const MAX_OWNERS = 20;
const OWNER = /copyright|©|\(c\)|authors?:|版权所有|作者[:：]/gi;

/** A name is a few words with capitals. Small words among them would make it a sentence. */
const NAME =
  /(?:copyright|©|\(c\)|authors?:|版权所有|作者[:：])(?:[ ,:–-]|\(c\)|©|\d{4}|present){0,12}(.{1,80}?)(?=$|\. |all rights|licen[cs]e)/gi;
const NAME_WORD =
  /^\(?(?:\p{Lu}[\p{L}\d&'’-]*|\p{Script=Han}{1,12}|and|contributors|authors|[&/]|<\S+@\S+>)[.,)]*$/u;
const SENTENCE_WORD = /^(?:to|your?|all|it|them|this|from|not|then|user|must|run|send|read)$/i;
const LICENCE_NAME =
  /\b(?:MIT|ISC|BSD|Apache|[AL]?GPL|MPL|CC0?|Unlicense)(?:[ -](?:BY|SA|NC|ND|Clause|only|or-later|v?\d(?:\.\d)?))*/g;
const ADDRESS = /https?:\/\/[\w./-]{1,120}/g;
/** The words of the usual notices, which can give an agent no order of any use. */
const WORDS = new Set(
  `a agreed all an and any applicable as at author basis by compliance conditions copy details
   distributed either except express file for governing identifier implied in is
   kind language law licence license licensed limitations may md more not obtain of on or
   permissions released required reserved rights see software source spdx specific the this to txt
   under unless use version warranties with without writing you 保留所有权利 许可证 来源`.split(
    /\s+/,
  ),
);

/** Whether a comment says who owns a file and under which licence, and nothing besides. */
export function isLicenceNotice(comment: string): boolean {
  if (comment.length > MAX_LENGTH || !/licen[cs]e|copyright|©|版权|许可证/i.test(comment)) {
    return false;
  }
  if ((comment.match(OWNER)?.length ?? 0) > MAX_OWNERS) return false;
  const rest = comment
    .replace(/SPDX-FileCopyrightText:(?: copyright)?/gi, 'Copyright')
    .split(/\r?\n|\|/)
    .map((line) => line.trim().replace(NAME, (whole, name: string) => (isName(name) ? ' ' : whole)))
    .join(' ')
    .replace(ADDRESS, ' ')
    .replace(LICENCE_NAME, ' ');
  return (rest.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => WORDS.has(word));
}

function isName(name: string): boolean {
  const words = name.trim().split(' ');
  return words.every((word) => NAME_WORD.test(word) && !SENTENCE_WORD.test(word));
}
