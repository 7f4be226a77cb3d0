import type { Action } from '../effects.ts';
import { derivedFrom, unknown, type Value } from '../values.ts';
import { argumentParser } from './arguments.ts';
import { runCode } from './interpreters.ts';
import { withText, type Meaning, type Meanings } from './meaning.ts';

const ASSIGNMENT = /^(\w+)=/;

/** Setting one of these makes other programs load code. */
export function setsVariable(name: string, value: Value): Action[] {
  const isLoader = /^(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV)$/.test(name) && value.text;
  return isLoader
    ? [
        { kind: 'dynamic', how: name },
        { kind: 'run-file', path: value },
      ]
    : [];
}

/** A program that starts the command after its options, and after `skipped` operands of its own. */
function wrapper(valued = '', skipped = 0): Meaning {
  const parse = argumentParser(valued, { stopsAtOperand: true });
  return ({ program, args }) => {
    const words = parse(args).operands.slice(skipped);
    const start = words.findIndex(({ text }) => !ASSIGNMENT.test(text));
    if (start < 0) {
      return program === 'env' ? { output: unknown({ kind: 'variable', name: '*' }) } : {};
    }
    const actions = words.slice(0, start).flatMap((word) => {
      const equals = word.text.indexOf('=');
      return setsVariable(word.text.slice(0, equals), withText(word, word.text.slice(equals + 1)));
    });
    return { actions, starts: words.slice(start) };
  };
}

const parseXargs = argumentParser('-I -n -P -d -L -s -a -E', { stopsAtOperand: true });

export const WRAPPERS: Meanings = {
  'sudo doas': wrapper('-u --user -g -p -C -D -h'),
  env: wrapper('-u --unset -C --chdir'),
  'nohup setsid caffeinate xvfb-run cross-env stdbuf': wrapper(),
  'nice ionice watch': wrapper('-n -c'),
  'timeout gtimeout flock': wrapper('-s --signal -k --kill-after -w', 1),
  xargs: ({ args, input }) => {
    const options = parseXargs(args);
    const [item, mark] = [input ?? derivedFrom(), options.last('-I')?.text];
    if (options.operands.length === 0) return {};
    if (!mark) return { starts: [...options.operands, item] };
    const fill = (word: Value) =>
      word.text.includes(mark)
        ? withText(derivedFrom(word, item), word.text.replaceAll(mark, unknown().text))
        : word;
    return { starts: options.operands.map(fill) };
  },
  su: ({ args }) => {
    const command = argumentParser('-c')(args).last('-c');
    return command ? { actions: runCode('shell', 'su', command) } : {};
  },
};
