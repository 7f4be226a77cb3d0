import { describeCommand } from '../commands/describe-command.ts';
import type { Action } from '../effects.ts';
import {
  library,
  list,
  literal,
  mixed,
  text,
  valueOf,
  valuesOf,
  type Thing,
  type Things,
} from '../program/things.ts';
import { isOutside } from '../targets.ts';
import { derivedFrom, downloadOf, GAP, isKnown, type Value } from '../values.ts';
import { argument, type Call, type Rule, type Where } from './rules.ts';

interface Start {
  /** A list of words, a program or, for a shell, a command line. */
  command: Where;
  /** The words after the program, if they are given apart. */
  rest?: Where;
  shell?: boolean;
  /** The interpreter that runs the command. */
  by?: string;
}

export function starts({ command, rest = [], shell, by }: Start): Rule {
  return (call) => {
    const input = [
      ...argument(call, 'input', '1.input', '2.input'),
      ...argument(call, 'stdin').filter(({ value }) => value.origins),
    ];
    const usesShell = shell ?? argument(call, 'shell', '1.shell', '2.shell').length > 0;
    const given = argument(call, ...command);
    const tail = argument(call, ...rest).find(
      ({ type }) => type !== 'record' && type !== 'function',
    );
    const more = tail?.type === 'list' ? tail.items : tail ? [[tail]] : [];
    const outputs = (given.length > 0 ? given : text(derivedFrom())).flatMap((thing) => {
      const words = [...(by ? [literal(by)] : []), ...wordsIn(thing), ...more];
      if (usesShell && words.length === 1) return runLine(call, thing.value);
      return runWords(call, words, input.length > 0 ? valueOf(input) : undefined);
    });
    const output = text(derivedFrom(...outputs));
    const words = [...(by ? [literal(by)] : []), ...wordsIn(given[0]), ...more];
    for (const callback of call.args.flat()) {
      if (callback.type === 'function') call.invoke([callback], [[], output, output]);
    }
    return library('#process', mixed(output), { target: [list(words)], line: call.line });
  };
}

const wordsIn = (thing?: Thing): Things[] =>
  thing?.type === 'list' ? thing.items : [thing ? [thing] : []];

/** Gives input to a program that was started earlier. */
export const feeds: Rule = (call) => {
  const [input, line] = [argument(call, 0, 'input'), call.handle?.line];
  if (input.length === 0) return undefined;
  const atStart = { ...call, emit: (action: Action) => call.emit(action, line) };
  const words = wordsIn(call.handle?.target[0]);
  const [only] = words.length === 1 ? words : [];
  return text(
    derivedFrom(
      ...runWords(
        atStart,
        only ? wordsOf(valueOf(only)).slice(0, 1).map(text) : words,
        valueOf(input),
      ),
    ),
  );
};

function runWords(call: Call, [programs, ...rest]: Things[], input?: Value): Value[] {
  if (!programs) return [];
  // The word after the program is often its subcommand, and decides what it does.
  const [second, ...others] = rest;
  const seconds =
    second && programs.length * second.length <= 8 ? valuesOf(second) : second && [valueOf(second)];
  const tail = others.map(valueOf);
  return valuesOf(programs).flatMap((program) =>
    (seconds ?? [undefined]).map((word) => {
      const { actions, output } = describeCommand(
        [program, ...(word ? [word] : []), ...tail],
        input,
      );
      for (const action of actions) call.emit(action);
      return output;
    }),
  );
}

function runLine(call: Call, source: Value): Value {
  if (!isKnown(source)) {
    call.emit({
      kind: 'dynamic',
      how: 'shell',
      ...(source.text.startsWith(GAP) && { code: source }),
    });
  }
  call.emit({ kind: 'code', language: 'shell', source });
  // The line is parsed later. What it prints is told from its first command.
  return derivedFrom(source, describeCommand(wordsOf(source)).output);
}

/** The words of a simple command line, as `shlex.split` gives them. */
export function wordsOf(line: Value): Value[] {
  return [...line.text.matchAll(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g)].map(([word]) => ({
    ...(word.includes(GAP) && line),
    text: word.replace(/["']/g, ''),
  }));
}

/** Runs text as code. Text that is fully known is read like any other code. */
export function evaluates(how: string, language: string, ...places: Where): Rule {
  return (call) => {
    for (const code of valuesOf(argument(call, ...places))) {
      call.emit(
        isKnown(code) && !code.origins
          ? { kind: 'code', language, source: code }
          : { kind: 'dynamic', how, code },
      );
    }
    return text(mixed(call.args.flat()));
  };
}

/** Loads code from a file or from bytes. A file that is named in the code is one more module. */
export function loads(how: string, ...places: Where): Rule {
  return (call) => {
    for (const path of valuesOf(argument(call, ...places))) {
      call.emit({ kind: 'run-file', path });
      if (/^https?:/.test(path.text)) {
        call.emit({ kind: 'network', url: path });
        call.emit({ kind: 'dynamic', how, code: downloadOf(path) });
      } else if (!isKnown(path) || isOutside(path.text)) {
        call.emit({ kind: 'dynamic', how });
      }
    }
    return text(derivedFrom());
  };
}
