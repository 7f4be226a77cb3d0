import { inLanguage, WORDS, type Language } from './words.ts';

/** A piece of a sentence. A `name` is the skill's own text, which a view sets apart from ours. */
export interface Phrase {
  text: string;
  isName?: boolean;
}

const MAX_NAME_LENGTH = 48;

/** A long name is cut in the middle, since the end of a host or a path says the most. */
export function namePhrase(name: string): Phrase {
  const characters = Array.from(name.replace(/\p{Cc}/gu, ' '));
  const excess = characters.length - MAX_NAME_LENGTH;
  if (excess > 0) characters.splice(MAX_NAME_LENGTH / 3, excess + 1, '…');
  return { text: characters.join(''), isName: true };
}

/** Puts the items, as in "a, b and c", where the template has `{list}`. */
export function sentenceOf(template: string, items: Phrase[], language: Language): Phrase[] {
  const [before = '', after = ''] = template.split('{list}');
  const list = items.flatMap((item, index) => {
    const joint = index === items.length - 1 ? WORDS.and : WORDS.comma;
    return index === 0 ? item : [{ text: inLanguage(joint, language) }, item];
  });
  const phrases = [{ text: before }, ...list, { text: after }].filter(({ text }) => text !== '');
  return language === 'zh' ? spaceNames(phrases) : phrases;
}

/** Chinese has a space between its characters and a name, and none beside punctuation. */
function spaceNames(phrases: Phrase[]): Phrase[] {
  return phrases.map((phrase, index) => {
    if (phrase.isName) return phrase;
    let { text } = phrase;
    if (phrases[index - 1]?.isName) text = text.replace(/^\p{sc=Han}/u, ' $&');
    if (phrases[index + 1]?.isName) text = text.replace(/\p{sc=Han}$/u, '$& ');
    return { text };
  });
}

export function textOfPhrases(phrases: Phrase[]): string {
  return phrases.map(({ text }) => text).join('');
}
