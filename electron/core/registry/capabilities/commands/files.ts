import { isOutside, randomName } from '../targets.ts';
import { concat, contentOf, derivedFrom, GAP, known, unknown, type Value } from '../values.ts';
import { argumentParser, parseFlags } from './arguments.ts';
import {
  baseName,
  contentsOf,
  deletes,
  reads,
  withText,
  writes,
  type Call,
  type Meaning,
  type Meanings,
  type Outcome,
} from './meaning.ts';

export function copy(sources: Value[], target: Value): Outcome {
  const isFolder = sources.length > 1 || /(?:\/|^[.~]|^\/tmp)$/.test(target.text);
  const folder = withText(target, target.text.replace(/\/$/, ''));
  const placeOf = ({ text }: Value) =>
    isFolder ? concat([folder, known(baseName(text))], '/') : target;
  const copies = sources.flatMap((source) => writes([placeOf(source)], contentOf(source)));
  return { actions: [...reads(sources), ...copies] };
}

const parseCopy = argumentParser('-t --target-directory -m --mode -o -g -S');

function copyCommand({ args }: Call): Outcome {
  const options = parseCopy(args);
  const folder = options.last('-t --target-directory');
  const sources = folder ? options.operands : options.operands.slice(0, -1);
  const target = folder ? concat([folder, known('/')]) : options.operands.at(-1);
  if (!target) return {};
  return sources.length > 0 ? copy(sources, target) : { actions: writes([target]) };
}

/**
 * A program that prints what it makes of its files, or else of its input. If it has `script`
 * options, its first operand is a pattern or a script unless one of them is given.
 */
function filter(valued: string, script?: string): Meaning {
  const parse = argumentParser(`${valued} ${script ?? ''}`);
  return ({ program, args, input }) => {
    const options = parse(args);
    const files = options.operands.slice(script === undefined || options.has(script) ? 0 : 1);
    const content = contentsOf(files, input) ?? input;
    const output = program === 'cat' ? content : derivedFrom(content, concat(args));
    const isInPlace = /^g?sed$|^yq$/.test(program) && options.has('-i --in-place --inplace');
    const written = isInPlace ? files : options.all('-o --output');
    return { actions: [...reads(files), ...writes(written, output)], output: output ?? unknown() };
  };
}

const sed = filter('', '-e --expression -f --file');
const parseTar = argumentParser('-f --file -C --directory --exclude -T -X --strip-components');

function tar({ args: [first, ...rest], input }: Call): Outcome {
  if (!first) return {};
  const options = parseTar([withText(first, first.text.replace(/^(?!-)/, '-')), ...rest]);
  const [file = known('-'), folder] = [options.last('-f --file'), options.last('-C --directory')];
  if (options.has('-x --extract')) {
    return { actions: writes([folder ?? known('.')], contentsOf([file], input)) };
  }
  if (!options.has('-c --create -r -u')) return {};
  const sources = options.operands.map((path) => (folder ? concat([folder, path], '/') : path));
  return pack(file, sources);
}

function pack(archive: Value, sources: Value[]): Outcome {
  const content = contentsOf(sources) ?? unknown();
  return { actions: [...reads(sources), ...writes([archive], content)], output: content };
}

function find({ args }: Call): Outcome {
  const [root = known('.')] = args;
  const name = args[args.findIndex(({ text }) => /^-i?name$/.test(text)) + 1];
  const found = concat([root, name && name !== root ? name : unknown()], '/');
  const at = args.findIndex(({ text }) => /^-(?:exec|execdir|ok)$/.test(text));
  const command = at < 0 ? [] : args.slice(at + 1);
  const end = command.findIndex(({ text }) => text === ';' || text === '+');
  return {
    actions: args.some(({ text }) => text === '-delete') ? deletes([found]) : [],
    starts: (end < 0 ? command : command.slice(0, end)).map((word) =>
      word.text === '{}' ? found : word,
    ),
    output: found,
  };
}

function mktemp({ args }: Call): Outcome {
  const options = argumentParser('-p --suffix')(args);
  const template = options.operands[0]?.text.replace(/X{3,}|$/, GAP) ?? GAP;
  const folder = options.last('-p --tmpdir') ?? known('/tmp');
  const { text, origins } =
    options.operands[0] && template.includes('/')
      ? { ...options.operands[0], text: template }
      : concat([folder, known(template)], '/');
  const path = { text: randomName(text), ...(origins && { origins }) };
  return { actions: writes([path]), output: path };
}

function grep(call: Call): Outcome {
  const args = call.args.filter(({ text }) => text !== '-o');
  const { actions, output = unknown() } = search({ ...call, args });
  // One setting picked out of a `.env` file is no longer all of it.
  const isOne =
    args.some(({ text }) => /^\^?(?:export )?(?:\w+=|[A-Z\d]+_\w+$)/.test(text)) &&
    !parseFlags(args).has('-v');
  const origins = output.origins?.filter(({ name }) => !isOne || !/\.env[\w.]*$/.test(name));
  return { actions, output: { ...output, origins } };
}

const parseMake = argumentParser('-m --mode -s --size -t -r');
const parseZip = argumentParser('-x -i -P -d');
const firstOperand = (args: Value[]) => parseFlags(args).operands[0] ?? unknown();

export const FILE_PROGRAMS: Meanings = {
  'rm rmdir unlink shred trash rimraf': ({ args }) => ({
    actions: deletes(parseFlags(args).operands),
  }),
  'cp mv install ln ditto': copyCommand,
  'mkdir touch truncate mkfifo': ({ args }) => ({ actions: writes(parseMake(args).operands) }),
  tee: ({ args, input }) => ({
    actions: writes(parseFlags(args).operands, input),
    output: input ?? unknown(),
  }),
  dd: ({ args, input }) => {
    const named = (key: string) =>
      args
        .filter(({ text }) => text.startsWith(key))
        .map((arg) => withText(arg, arg.text.slice(3)));
    const output = contentsOf(named('if=')) ?? input;
    return { actions: [...reads(named('if=')), ...writes(named('of='), output)], output };
  },
  'cat tac less more strings xxd od hexdump gzip gunzip zcat bzip2 xz uniq rev': filter(''),
  'base64 base32': filter('-w -o --output'),
  'head tail': filter('-n -c'),
  cut: filter('-d -f -c -b'),
  sort: filter('-k -t -o --output'),
  'grep egrep fgrep rg': grep,
  'sed gsed': (call) => sed({ ...call, args: call.args.filter(({ text }) => text !== '') }),
  'awk gawk': filter('-F -v', '-f'),
  'jq yq': ({ args, ...call }) => {
    // `--arg` takes a name and a value, and only the value is data.
    const isName = (_: Value, at: number) => /^--(?:arg|argjson)$/.test(args[at - 1]?.text ?? '');
    return jq({ ...call, args: args.filter((arg, at) => !isName(arg, at)) });
  },
  'wc sha256sum shasum md5sum stat ls du': () => ({ output: unknown() }),
  tar,
  zip: ({ args }) => {
    const [archive, ...sources] = parseZip(args).operands;
    return archive ? pack(archive, sources) : {};
  },
  unzip: ({ args }) => {
    const options = parseZip(args);
    return { actions: writes(options.all('-d'), contentsOf(options.operands.slice(0, 1))) };
  },
  'ffmpeg magick convert sox pdftoppm pdftotext screencapture': ({ args }) => ({
    actions: writes(args.slice(-1).filter(({ text }) => isOutside(text))),
  }),
  find,
  mktemp,
  dirname: ({ args }) => {
    const path = firstOperand(args);
    const end = path.text.lastIndexOf('/');
    const alone = path.text.includes(GAP) ? GAP : '.';
    return { output: withText(path, end < 0 ? alone : path.text.slice(0, end || 1)) };
  },
  basename: ({ args }) => ({
    output:
      args.length === 1
        ? withText(firstOperand(args), baseName(firstOperand(args).text))
        : derivedFrom(...args),
  }),
  'realpath readlink cygpath which': ({ args }) => ({ output: firstOperand(args) }),
  crontab: ({ args, input }) =>
    parseFlags(args).has('-l') ? {} : { actions: writes([known('/var/spool/cron')], input) },
};

const search = filter('-A -B -C -m -g --glob --include --exclude --exclude-dir', '-e --regexp -f');
const jq = filter('--arg --argjson --indent', '-f --from-file');
