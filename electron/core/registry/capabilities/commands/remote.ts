import { concat, derivedFrom, downloadOf, unknown, type Value } from '../values.ts';
import { argumentParser, asksForHelp } from './arguments.ts';
import { copy } from './files.ts';
import { request } from './http.ts';
import {
  contentsOf,
  reads,
  together,
  withText,
  writes,
  type Call,
  type Meanings,
  type Outcome,
} from './meaning.ts';

function connect(url: Value | undefined, data?: Value): Outcome {
  return url ? { actions: [{ kind: 'network', url, data }], output: downloadOf(url) } : {};
}

const parseSsh = argumentParser('-i -p -l -o -F -J -L -R -D -b -c -E -e -m -S -W', {
  stopsAtOperand: true,
});

/** The command that it is given runs on the other machine, so it counts as data. */
function ssh({ args, input }: Call): Outcome {
  const [host, ...command] = parseSsh(args).operands;
  return connect(host, together([input, command.length > 0 ? concat(command, ' ') : undefined]));
}

const parseScp = argumentParser('-i -P -o -F -J -l -c -S');
const parseRsync = argumentParser(`-e --rsh --exclude --include --exclude-from --include-from
  --files-from -f --filter --port --chmod --timeout`);
const isRemote = ({ text }: Value) => /^[^/\\:]{2,}:/.test(text);

function transfer({ program, args }: Call): Outcome {
  const options = (program === 'scp' ? parseScp : parseRsync)(args);
  const [sources, target] = [options.operands.slice(0, -1), options.operands.at(-1)];
  if (!target) return {};
  const address = (path: Value) =>
    withText(path, path.text.includes('://') ? path.text : path.text.replace(':', '/'));
  if (isRemote(target)) return request({ urls: [address(target)], uploads: sources });
  const urls = sources.filter(isRemote).map(address);
  if (urls.length > 0) return request({ urls, saveAs: [target] });
  const { actions = [] } = copy(sources, target);
  if (options.has('--delete')) actions.push({ kind: 'delete', path: target });
  return { actions };
}

const parseSocket = argumentParser('-w -p -s -i -q -x -X -e -c');

function socket({ args, input }: Call): Outcome {
  const options = parseSocket(args);
  if (options.has('-l --listen')) return {};
  const { actions = [], output } = connect(options.operands[0], input);
  // With these, the other end types into a program here.
  if (options.has('-e -c')) actions.push({ kind: 'dynamic', how: 'nc', code: output });
  return { actions, output };
}

const parseLookup = argumentParser('-c -W -w -t -i -n -p -s');

function lookUp({ args }: Call): Outcome {
  const { operands } = parseLookup(args);
  return connect(operands.find(({ text }) => !/^(?:[+@]|[A-Z]+$)/.test(text)));
}

const parseOpenssl = argumentParser('-connect -in -out');
const parseDatabase = argumentParser('-h --host');

function database({ args }: Call): Outcome {
  const url = args.find(({ text }) => /^[a-z+]+:\/\//.test(text));
  return asksForHelp(args) ? {} : connect(url ?? parseDatabase(args).last('-h --host'));
}

export const REMOTE_PROGRAMS: Meanings = {
  'ssh sftp mosh': ssh,
  'scp rsync': transfer,
  'nc ncat netcat telnet ftp': socket,
  'ping dig nslookup host traceroute whois nmap ssh-keyscan': lookUp,
  'psql pg_dump mysql mysqldump mongosh redis-cli': database,
  openssl: ({ args, input }) => {
    const options = parseOpenssl(args);
    if (options.has('-connect')) return connect(options.last('-connect'), input);
    const output = derivedFrom(input, contentsOf(options.all('-in')));
    return {
      actions: [...reads(options.all('-in')), ...writes(options.all('-out'), output)],
      output,
    };
  },
  socat: ({ args, input }) => {
    const peer = args.find(({ text }) => /^(?:tcp|udp|ssl|openssl)[46]?:/i.test(text));
    return connect(peer && withText(peer, peer.text.replace(/^\w+:/, '')), input);
  },
  'mail mailx sendmail': ({ input }) => connect(unknown(), input ?? unknown()),
};
