import { readField } from '../program/members.ts';
import {
  itemOf,
  library,
  list,
  mixed,
  literal,
  mapText,
  merge,
  record,
  union,
  UNKNOWN,
  valueOf,
  type Things,
} from '../program/things.ts';
import { randomName } from '../targets.ts';
import { GAP, isKnown, TEMPORARY_FOLDER } from '../values.ts';
import {
  asksStore,
  declaresFlag,
  ENVIRONMENT,
  GIVEN,
  listsVariables,
  loadsDotenv,
  parsesFlags,
  parsesOptions,
  readsVariable,
} from './environment.ts';
import { copies, deletes, opens, pours, printsArguments, reads, write, writes } from './files.ts';
import { entriesOf, makesRecord } from './methods.ts';
import { againstBase, connects, hostsIn, prepares, requests, unconnected } from './network.ts';
import { constant, fileNameIn, joinPaths, OWN_FILE, OWN_FOLDER, parentOf } from './paths.ts';
import { evaluates, loads, starts } from './processes.ts';
import { argument, derived, passOn, type Rule, type Rules } from './rules.ts';

/** `fs/promises`, `fs.promises` and `fs-extra` are all read as `fs`, and `xSync` as `x`. */
export function plainNodeName(name: string): string {
  return name
    .replace(/^(?:node:|globalThis\.|window\.|global\.)/, '')
    .replace(/^(?:fs[./]promises|fs-extra|graceful-fs)\b/, 'fs')
    .replace(/^path[./]posix\b/, 'path')
    .replace(/\.default$|(?<=\w)Sync$/, '');
}

export const NODE_VALUES: Record<string, Things> = {
  '{process,Bun,import.meta}.env': ENVIRONMENT,
  '{process,Bun}.{argv,stdin} Deno.args': GIVEN,
  'process.execPath': literal('node'),
  'path.sep': literal('/'),
  '__dirname import.meta.{dirname,dir}': literal(OWN_FOLDER),
  '__filename import.meta.{url,filename}': literal(OWN_FILE),
};

export const NODE_PROPERTIES: Record<string, (of: Things) => Things> = {
  'href origin': (of) => of,
  'hostname host': hostsIn,
  pathname: (of) => mapText(of, (url) => (url.startsWith('.') ? url : GAP)),
};

const OPTION_BODY = ['0.data', '1.data', '1.body', '1.json', '1.form'];

/** Gives the result to a callback too, as Node's older functions do. */
function orCallBack(rule: Rule): Rule {
  return (call) => {
    const result = rule(call) ?? [];
    const callback = argument(call, -1).filter(({ type }) => type === 'function');
    if (callback.length > 0) call.invoke(callback, [[], result]);
    return result;
  };
}

export const NODE_RULES: Rules = {
  'fetch node-fetch cross-fetch undici.{fetch,request} {axios,got,ky,#client}{,.get,.head,.delete,.request}':
    requests({ url: [0], data: OPTION_BODY }),
  '{axios,got,ky,#client}.{post,put,patch} navigator.sendBeacon': requests({ url: [0], data: [1] }),
  '{axios,ky}.create {got,ky}.extend': prepares('#client'),
  Request: prepares('#request', [0], ['1.body']),
  '{http,https}.{get,request} http2.connect WebSocket ws ws.WebSocket EventSource': requests({
    url: [0],
    query: ['0.path'],
    staysOpen: true,
  }),
  '{net,tls}.{connect,createConnection}': (call) =>
    requests({ url: [argument(call, 1)[0]?.type === 'text' ? 1 : 0], staysOpen: true })(call),
  'XMLHttpRequest net.Socket': unconnected,
  '#connection.open': connects(1),
  '#connection.connect': (call) => connects(argument(call, 1)[0]?.type === 'text' ? 1 : 0)(call),
  'dns{,/promises,.promises}.{lookup,resolve,resolve4,resolveTxt,resolveMx}': requests({
    url: [0],
  }),
  'URL url.{URL,parse}': (call) => {
    const [url, base] = [argument(call, 0), argument(call, 1)];
    if (base[0]?.value.text === OWN_FILE) return joinPaths([literal(OWN_FOLDER), url]);
    return againstBase(base, url).flatMap(({ value }) => library('#url', value));
  },
  '#url.{set,append}': ({ receiver, args }) => {
    receiver.value = { ...mixed([receiver], args.flat()), text: receiver.value.text };
    return [];
  },
  'FormData URLSearchParams Headers Map': makesRecord,

  'child_process.exec shelljs.exec execa.execaCommand': starts({ command: [0], shell: true }),
  'child_process.{spawn,execFile} execa execa.execa cross-spawn cross-spawn.sync': starts({
    command: [0],
    rest: [1],
  }),
  'child_process.fork': starts({ command: [0], rest: [1], by: 'node' }),
  'Bun.spawn': starts({ command: [0] }),
  'Deno.Command': starts({ command: [0], rest: ['1.args'] }),
  '$ {zx,bun,Bun,execa}.$': starts({ command: [0], shell: true }),

  eval: evaluates('eval', 'javascript', 0),
  Function: evaluates('Function', 'javascript', -1),
  'vm.{runInContext,runInNewContext,runInThisContext,Script,compileFunction}': evaluates(
    'vm',
    'javascript',
    0,
  ),
  'worker_threads.Worker': (call) =>
    argument(call, '1.eval').length > 0 ? evaluates('Worker', 'javascript', 0)(call) : undefined,
  'import module.createRequire()': (call) => {
    const module = valueOf(argument(call, 0));
    const isPackage = isKnown(module) && /^[@\w](?!.*:\/\/)/.test(module.text);
    return isPackage ? library(plainNodeName(module.text)) : loads('import', 0)(call);
  },

  'Deno.env.get': readsVariable,
  'dotenv.config': loadsDotenv('0.path'),
  'process.loadEnvFile': loadsDotenv(0),
  'keytar.{getPassword,findPassword,findCredentials}': asksStore('keychain'),
  'util.parseArgs': parsesFlags,
  '.{option,requiredOption}': declaresFlag,
  '.opts': parsesOptions,
  'minimist yargs': () => GIVEN,

  'fs.{readFile,readJson,createReadStream} Bun.file Deno.{readFile,readTextFile}': orCallBack(
    reads(0),
  ),
  'fs.{writeFile,appendFile,outputFile,writeJson,outputJson} Bun.write Deno.{writeFile,writeTextFile}':
    writes([0], [1]),
  'fs.{mkdir,ensureDir,chmod} Deno.mkdir': writes([0]),
  'fs.mkdtemp': (call) => {
    const folder = mapText(argument(call, 0), (prefix) => randomName(prefix + GAP));
    write(call, folder, []);
    return folder;
  },
  'fs.open': opens([0], [1]),
  'fs.createWriteStream': opens([0], 'write'),
  'console.log process.stdout.write': printsArguments,
  'fs.write': pours([1], [0]),
  '{stream,stream/promises,stream.promises}.pipeline': pours([0], [-1, 1]),
  'fs.{copyFile,cp,copy,rename,move,symlink,link}': copies([0], [1]),
  'fs.{rm,rmdir,unlink,remove,emptyDir} rimraf rimraf.{rimraf,sync} Deno.remove': deletes(0),
  '.{screenshot,pdf}': (call) =>
    argument(call, '0.path').length > 0 ? writes(['0.path'])(call) : undefined,

  'path.join': ({ args }) => joinPaths(args, true),
  'path.resolve': ({ args }) => joinPaths(args),
  'path.dirname': parentOf(0),
  'path.basename': (call) => fileNameIn(argument(call, 0)),
  'os.homedir': constant('~'),
  'os.tmpdir': constant(TEMPORARY_FOLDER),
  'process.cwd Deno.cwd': constant('.'),
  [`path.normalize fs.realpath url.{fileURLToPath,pathToFileURL} util.promisify String encodeURI
    Object.freeze Array.from Set Promise.{resolve,all} structuredClone`]: (call) =>
    call.args.length > 0 ? passOn(0)(call) : [list([])],
  'JSON.stringify': (call) => (argument(call, 0).length > 0 ? derived(call) : []),
  'Object.assign': (call) => {
    const [target = record()] = argument(call, 0);
    if (target.type !== 'record') return undefined;
    merge(target, call.args.slice(1).flat());
    return [target];
  },
  'Object.entries': (call) =>
    argument(call, 0)[0] === ENVIRONMENT[0] ? listsVariables(call) : entriesOf(argument(call, 0)),
  'Object.keys': (call) => [list([itemOf(argument(call, 0))])],
  Promise: (call) => {
    // The executor's first argument gathers in this list what it is called with.
    const results = list([]);
    call.invoke(argument(call, 0), [
      [
        {
          type: 'library',
          name: '#resolve',
          value: { text: GAP },
          handle: { target: [results], line: call.line },
        },
      ],
      UNKNOWN,
    ]);
    return results.items.length > 0 ? union(results.items) : UNKNOWN;
  },
  '#resolve': ({ handle, args }) => {
    const [results] = handle?.target ?? [];
    if (results?.type === 'list' && results.items.length < 8) results.items.push(args[0] ?? []);
    return [];
  },
  '#default': (call) =>
    union(
      argument(call, 0).map((one) =>
        one.type === 'record' && one.fields.has('default')
          ? readField(one, { text: 'default' })
          : [one],
      ),
    ),
  'fs.exists .{includes,startsWith,endsWith,test,has}': () => UNKNOWN,
};
