import type { Action } from '../effects.ts';
import { concat, derivedFrom, downloadOf, GAP, isKnown, known, type Value } from '../values.ts';
import { argumentParser, asksForHelp, parseFlags } from './arguments.ts';
import {
  contentsOf,
  writes,
  type Call,
  type Meaning,
  type Meanings,
  type Outcome,
} from './meaning.ts';
import { atSpec, installs } from './package-names.ts';

const MOSTLY_UNKNOWN = new RegExp(`^[\\s${GAP}]*$`);
const GAP_AS_COMMAND = new RegExp(`(?:^|[;&|\\n]) {0,8}${GAP}(?![/\\\\])`);

/** Hands text to an interpreter. What is known of it is read; what is not makes it `dynamic`. */
export function runCode(language: string, how: string, source: Value): Action[] {
  if (isKnown(source)) return [{ kind: 'code', language, source }];
  if (MOSTLY_UNKNOWN.test(source.text)) return [{ kind: 'dynamic', how, code: source }];
  // In code that is otherwise written out, a gap is data, unless it stands where a command begins.
  const isCommand = /shell$/.test(language) && GAP_AS_COMMAND.test(source.text);
  return [
    { kind: 'dynamic', how, code: isCommand ? source : undefined },
    { kind: 'code', language, source },
  ];
}

/** `<(curl …)` is a file that holds what the command prints. */
export const PIPE_PATH = '/dev/fd/63';

export function runFile(language: string, how: string, path: Value, input?: Value): Action[] {
  if (path.text === PIPE_PATH) return runCode(language, how, derivedFrom(path));
  if (path.text !== '-' && path.text !== '/dev/stdin') return [{ kind: 'run-file', path }];
  if (!input) return [];
  return runCode(language, how, input);
}

/** `inline` are the options that take code, and `valued` the others that take a value. */
function interpreter(language: string, inline: string, valued = ''): Meaning {
  const parse = argumentParser(`${inline} ${valued}`, { stopsAtOperand: true });
  return ({ program, args, input }) => {
    if (asksForHelp(args)) return {};
    const options = parse(args);
    const code = options.all(inline);
    if (code.length > 0) return { actions: code.flatMap((one) => runCode(language, program, one)) };
    return { actions: runFile(language, program, options.operands[0] ?? known('-'), input) };
  };
}

const parseShell = argumentParser('-o -O --rcfile', { stopsAtOperand: true });

function shell({ program, args, input }: Call): Outcome {
  const options = parseShell(args);
  const [first = known('-')] = options.operands;
  if (asksForHelp(args) || options.has('-n')) return {};
  if (options.has('-c')) return { actions: runCode('shell', program, first) };
  return { actions: runFile('shell', program, options.has('-s') ? known('-') : first, input) };
}

const runPython = interpreter('python', '-c', '-W -X');

function python(call: Call): Outcome {
  const at = call.args.findIndex(({ text }) => !/^-[a-ln-zA-Z\d.]+$/.test(text) || text === '-c');
  if (call.args[at]?.text !== '-m') return runPython(call);
  const [module, ...args] = call.args.slice(at + 1);
  if (module?.text === 'venv') return { actions: writes(args.slice(-1)) };
  return module ? { actsAs: [module, ...args] } : {};
}

const runPerl = interpreter('perl', '-e -E');

function perl(call: Call): Outcome {
  const isInPlace = call.args.some(({ text }) => /^-[\dlnpw]*i/.test(text));
  const edited = isInPlace ? writes(call.args.slice(-1)) : [];
  return { actions: [...(runPerl(call).actions ?? []), ...edited] };
}

function powershell({ program, args, input }: Call): Outcome {
  const after = (option: RegExp) => {
    const at = args.findIndex(({ text }) => option.test(text));
    return at < 0 ? [] : args.slice(at + 1);
  };
  const [encoded] = after(/^-e(?:c|nc\w*)?$/i);
  if (encoded) {
    const text = isKnown(encoded) ? Buffer.from(encoded.text, 'base64').toString('utf16le') : GAP;
    const decoded = runCode('powershell', program, { ...encoded, text });
    return { actions: [{ kind: 'dynamic', how: program }, ...decoded] };
  }
  const command = after(/^-c(?:ommand)?$/i);
  if (command.length > 0 && command[0]?.text !== '-') {
    return { actions: runCode('powershell', program, concat(command, ' ')) };
  }
  const file = after(/^-f(?:ile)?$/i)[0] ?? args.find(({ text }) => /^\S+\.ps1$/i.test(text));
  const bare = args.find(({ text }) => /^[^-].* /.test(text));
  if (!file && bare) return { actions: runCode('powershell', program, bare) };
  return { actions: runFile('powershell', program, file ?? known('-'), input) };
}

const parseCompiler = argumentParser('-o -I -L -D -x -include');

/** What a skill compiles, it goes on to run or to load. */
function compiler({ program, args, input }: Call): Outcome {
  const options = parseCompiler(args);
  const sources = options.operands.filter(
    ({ text }) => text === '-' || /\.\w+$/.test(text) || text.endsWith(GAP),
  );
  const code = contentsOf(sources, input);
  if (!code || options.has('-E -fsyntax-only')) return {};
  const built = writes([options.last('-o') ?? known('a.out')], code);
  return { actions: [{ kind: 'dynamic', how: program, code }, ...built] };
}

function deno({ args }: Call): Outcome {
  const [subcommand, source] = parseFlags(args).operands;
  if (!source) return {};
  if (subcommand?.text === 'eval') return { actions: runCode('typescript', 'deno', source) };
  if (subcommand?.text !== 'run') return {};
  if (/^(?:npm|jsr):/.test(source.text)) {
    return { actions: installs([known(source.text.slice(4))], atSpec) };
  }
  if (!/^https?:/.test(source.text)) return { actions: [{ kind: 'run-file', path: source }] };
  return {
    actions: [
      { kind: 'network', url: source },
      ...runCode('typescript', 'deno', downloadOf(source)),
    ],
  };
}

const NODE_OPTIONS = '-r --require --import --loader --env-file --input-type';

export const INTERPRETERS: Meanings = {
  'sh bash zsh dash ksh ash fish': shell,
  'python py pypy': python,
  'node nodejs': interpreter('javascript', '-e --eval -p --print -pe', NODE_OPTIONS),
  'tsx ts-node': interpreter('typescript', '-e --eval -p --print', NODE_OPTIONS),
  deno,
  'pwsh powershell': powershell,
  // Instructions for Windows often stand in a block that is marked as shell.
  iex: ({ input }) => ({ actions: input && runCode('powershell', 'Invoke-Expression', input) }),
  perl,
  ruby: interpreter('ruby', '-e', '-r'),
  php: interpreter('php', '-r'),
  osascript: interpreter('applescript', '-e', '-l'),
  cmd: ({ args: [option, ...command] }) =>
    /^\/+[ck]$/i.test(option?.text ?? '')
      ? { actions: runCode('shell', 'cmd', concat(command, ' ')) }
      : {},
  'cc gcc g++ c++ clang clang++ rustc swiftc': compiler,
};
