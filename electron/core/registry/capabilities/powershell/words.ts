import { namesIn, setOf } from '../commands/meaning.ts';
import type { SyntaxNode } from '../parser.ts';
import { concat, GAP, known, type Value } from '../values.ts';
import type { Parameters } from './cmdlets.ts';
import { itemsOf, listOf, unwrap, type Session } from './session.ts';
import { interpolate } from './strings.ts';

/** The parameters that take no value, so that what follows one is positional. */
const SWITCHES = setOf(`force recurse raw append usebasicparsing useb wait passthru nonewwindow
  nonewline parent leaf resolve file directory whatif verbose noclobber notypeinformation`);
/** These are whole names, though they begin those of other parameters. */
const WHOLE_NAMES = setOf('file destination type in out');
const BARE_WORD = /^(?:generic_token|command_parameter|ERROR)$|integer_literal/;

/**
 * A command's arguments. Pieces that touch are one word, words between commas are one list, and a
 * splatted hash table gives a name and a value for each entry.
 */
export function wordsOf(session: Session, elements: SyntaxNode[]): Value[] {
  const words: Value[][][] = [];
  let end: number | undefined;
  for (const element of elements) {
    const inner = unwrap(element);
    const value = BARE_WORD.test(inner.type)
      ? interpolate(session, inner, 0)
      : session.evaluate(inner);
    const isSplat = inner.type === 'variable' && inner.text.startsWith('@');
    const entries = isSplat ? session.shapes.get(value)?.entries : undefined;
    const between = end === undefined ? ' ' : session.source.slice(end, element.startIndex);
    const [list, pieces] = [words.at(-1), words.at(-1)?.at(-1)];
    const isNamed = between === ':' && /^-[A-Z]\w+$/.test(pieces?.at(-1)?.text ?? '');
    if (entries) {
      for (const [name, entry] of entries) words.push([[known(`-${name}`)]], [[entry]]);
    } else if (list && between.trim() === ',') list.push([value]);
    else if (pieces && !isNamed && !/\s/.test(between)) pieces.push(known(between), value);
    else words.push([[value]]);
    end = element.endIndex;
  }
  const whole = (pieces: Value[]) => (pieces.length === 1 ? (pieces[0] as Value) : concat(pieces));
  return words.map((list) =>
    list.length === 1 ? whole(list.flat()) : listOf(session, list.map(whole)),
  );
}

export function parametersOf(session: Session, args: Value[], input?: Value): Parameters {
  const [named, positional] = [new Map<string, Value>(), [] as Value[]];
  const nameIn = (word?: Value) => /^-([a-z]\w*)$/i.exec(word?.text ?? '')?.[1]?.toLowerCase();
  for (let index = 0; index < args.length; index++) {
    const [name, next] = [nameIn(args[index]), args[index + 1]];
    if (!name) positional.push(args[index] as Value);
    else if (SWITCHES.has(name) || !next || nameIn(next)) named.set(name, known(GAP));
    else named.set(name, args[++index] as Value);
  }
  // A parameter may be named by the beginning of its name.
  const shortened = (name: string) =>
    [...named.keys()].find(
      (key) => key.length > 1 && !WHOLE_NAMES.has(key) && name.startsWith(key),
    ) ?? '';
  const one = (names: string, position?: number) =>
    namesIn(names)
      .map((name) => named.get(name) ?? named.get(shortened(name)))
      .find(Boolean) ?? (position === undefined ? undefined : positional[position]);
  const all = (names: string, position?: number) => {
    const value = one(names, position);
    return value ? itemsOf(session, value) : [];
  };
  return { input, positional, one, all };
}
