import type { Info } from 'spdx-expression-parse';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { copyingUnder, mildestOf, strictestOf } from './copying.ts';

/** Anything longer is a text, and no name. */
const MAX_LENGTH = 200;

/** The words that a licence's name may have beyond those of its SPDX id. */
const SPELLED_OUT =
  /^(?:the|licen[cs]e|version|v|gnu|general|public|lesser|affero|mozilla|eclipse|software|international|new|simplified|or|later|only)$/;

/** Reads an SPDX expression, or a name as people write it, such as "Apache License 2.0". */
export async function readLicenceName(words: string): Promise<Licence | undefined> {
  if (words === '' || words.length > MAX_LENGTH) return undefined;
  const [{ default: parse }, { default: correct }] = await Promise.all([
    import('spdx-expression-parse'),
    import('spdx-correct'),
  ]);
  const name = correct(words, { upgrade: false });
  if (!name || !isSpellingOf(name, words)) return undefined;
  // A correction also guesses a version that the words do not give, so the words are what is shown.
  return { name: words, copying: judge(parse(name)).copying };
}

/** A correction goes by any substring, and would take "Limited use" for MIT. */
function isSpellingOf(id: string, words: string): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+?(?=v\d)|\p{L}+/gu) ?? [];
  const [known, written] = [new Set(wordsOf(id)), wordsOf(words)];
  return written.every((word) => known.has(word) || SPELLED_OUT.test(word));
}

function judge(expression: Info): Licence {
  if ('license' in expression) return { copying: copyingUnder(expression.license) };
  const sides = [judge(expression.left), judge(expression.right)];
  const pick = expression.conjunction === 'or' ? mildestOf : strictestOf;
  return pick(sides) ?? { copying: 'unknown' };
}
