import { argumentParser } from '../commands/arguments.ts';
import { runCode, runFile } from '../commands/interpreters.ts';
import { byName, namesIn, withText } from '../commands/meaning.ts';
import { concat, derivedFrom, GAP, isKnown, known, unknown, type Value } from '../values.ts';
import { only } from './choices.ts';
import type { Script } from './script.ts';
import { GIVEN } from './sourcing.ts';

/** Returns what the builtin prints, if anything. */
type Builtin = (call: {
  script: Script;
  args: Value[];
  input: Value | undefined;
  line: number;
}) => Value | undefined;

const RELEASE_VARIABLES = namesIn(`NAME ID ID_LIKE PRETTY_NAME VERSION VERSION_ID VERSION_CODENAME
  UBUNTU_CODENAME DISTRIB_ID DISTRIB_RELEASE DISTRIB_CODENAME`);

const parseRead = argumentParser('-p -d -n -N -t -u -a');

const printf: Builtin = ({ script, args }) => {
  const name = args[0]?.text === '-v' ? args[1]?.text : undefined;
  const [format = known(''), ...values] = args.slice(name ? 2 : 0);
  let used = 0;
  const pieces = format.text.split(/(%[-\d.]*[a-z])/).map((piece, index) => {
    if (index % 2 === 0) return withText(format, piece.replaceAll('\\n', '\n'));
    return values[used++] ?? known('');
  });
  const output = concat([...pieces, ...values.slice(used).map((value) => derivedFrom(value))]);
  if (!name) return output;
  script.variables.set(name, only(output));
  return undefined;
};

export const BUILTINS = byName<Builtin>({
  [`: true false test [ [[ exit return break continue unset wait kill umask ulimit alias unalias
    shopt setopt autoload emulate print hash jobs bg fg disown times history complete compgen enable logout help bind
    caller dirs export local declare readonly typeset deactivate fi done esac then else elif do }`]:
    () => undefined,
  echo: ({ args }) =>
    concat([
      concat(
        args.filter(({ text }) => !/^-[neE]+$/.test(text)),
        ' ',
      ),
      known('\n'),
    ]),
  printf,
  type: () => unknown(),
  pwd: ({ script }) => known(script.recorder.folder),
  'cd pushd': ({ script, args }) => {
    script.recorder.changeFolder(args.findLast(({ text }) => !/^-./.test(text)) ?? known('~'));
  },
  popd: ({ script }) => {
    script.recorder.folder = '.';
  },
  'read mapfile readarray': ({ script, args, input }) => {
    const options = parseRead(
      args.filter(({ text }, at) => text !== '-t' || /^\d/.test(args[at + 1]?.text ?? '')),
    );
    for (const { text } of [...options.operands, ...options.all('-a')]) {
      script.variables.replace(text, only(input ? derivedFrom(input) : GIVEN));
    }
  },
  let: ({ script, args }) => {
    for (const { text } of args) {
      script.variables.replace(text.replace(/\W.*/, ''), only(unknown()));
    }
  },
  getopts: ({ script, args }) => {
    script.variables.replace(args[1]?.text ?? '', only(unknown()));
  },
  shift: ({ script, args }) => {
    if (script.args?.at(-1)?.text === GAP && script.args.length === 1) return;
    script.args = script.args?.slice(Number(args[0]?.text ?? 1) || 1);
  },
  set: ({ script, args }) => {
    if (args[0]?.text === '--') script.args = args.slice(1);
    return args.length === 0 ? unknown({ kind: 'variable', name: '*' }) : undefined;
  },
  'source .': ({ script, args: [path], input, line }) => {
    if (!path) return;
    script.sourcing.add(path);
    if (/^\/etc\/(?:os|lsb)-release$/.test(path.text)) {
      for (const name of RELEASE_VARIABLES) script.variables.set(name, only(unknown()));
    }
    script.recorder.add(line, [{ kind: 'read', path }, ...runFile('shell', 'source', path, input)]);
  },
  eval: ({ script, args, line }) => {
    const code = concat(args, ' ');
    const assigned = /^(?:export |local )?(\w+)=/.exec(code.text)?.[1];
    if (assigned) script.variables.set(assigned, only(derivedFrom(code)));
    const built = isKnown(code) ? [{ kind: 'dynamic' as const, how: 'eval', code }] : [];
    script.recorder.add(line, [...built, ...runCode('shell', 'eval', code)]);
    return derivedFrom(code);
  },
});
