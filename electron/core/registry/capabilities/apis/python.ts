import {
  fieldOf,
  itemOf,
  joinText,
  library,
  list,
  literal,
  mapText,
  merge,
  mixed,
  record,
  spread,
  text,
  union,
  UNKNOWN,
  valueOf,
  withDefault,
  type Things,
} from '../program/things.ts';
import { GAP, isKnown, TEMPORARY_FOLDER } from '../values.ts';
import {
  asksStore,
  declaresOption,
  ENVIRONMENT,
  expandsVariables,
  GIVEN,
  listsVariables,
  loadsDotenv,
  parsesOptions,
  readsVariable,
  setsVariable,
} from './environment.ts';
import {
  copies,
  deletes,
  opens,
  pours,
  printsArguments,
  reads,
  temporary,
  writes,
} from './files.ts';
import { makesRecord } from './methods.ts';
import {
  againstBase,
  browses,
  connects,
  hostsIn,
  ifAddress,
  prepares,
  requests,
  unconnected,
} from './network.ts';
import { constant, fileNameIn, folderOf, inside, joinPaths, OWN_FILE, parentOf } from './paths.ts';
import { evaluates, loads, starts, wordsOf } from './processes.ts';
import { argument, derived, passOn, type Rule, type Rules } from './rules.ts';

const BODY = ['data', 'json', 'files', 'content', 'body', 'fields'];
const CLIENT = '{requests,httpx,#client}';

/** Only a path has these methods with one argument: text's `replace` takes two. */
const moves: Rule = (call) =>
  call.args.length === 1 &&
  [call.receiver, ...argument(call, 0)].every(({ type }) => type === 'text')
    ? copies(['this'], [0])(call)
    : undefined;
/** No value stays none, so that a request without a body is not taken to send one. */
const encodes: Rule = (call) => (argument(call, 0).length > 0 ? derived(call) : []);

/** Calls the function at a position, with the arguments after it. */
function defers(position: number): Rule {
  return (call) => call.invoke(argument(call, position), call.args.slice(position + 1), call.named);
}

export const PYTHON_VALUES: Record<string, Things> = {
  'os.{environ,environb}': ENVIRONMENT,
  'sys.{argv,stdin}': GIVEN,
  'os.devnull': literal('/dev/null'),
  'sys.executable': text({ text: 'python' }),
  'os.{sep,path.sep}': text({ text: '/' }),
  // `|` merges records, so joined flags keep this field.
  'os.O_{WRONLY,RDWR,CREAT,APPEND,TRUNC}': [
    { ...record(), fields: new Map([['writes', UNKNOWN]]) },
  ],
  __file__: text({ text: OWN_FILE }),
};

export const PYTHON_PROPERTIES: Record<string, (of: Things) => Things> = {
  parent: folderOf,
  parents: (of) => [list([folderOf(of)])],
  // A temporary folder's `name` is its whole path.
  name: (of) => (valueOf(of).text === `/tmp/${GAP}` ? of : fileNameIn(of)),
  value: (of) => of,
  'netloc hostname': hostsIn,
};

export const PYTHON_RULES: Rules = {
  [`${CLIENT}.{get,head,options,delete,ws_connect}`]: requests({
    url: [0, 'url'],
    data: BODY,
    query: [1],
  }),
  [`${CLIENT}.{post,put,patch}`]: requests({ url: [0, 'url'], data: [1, ...BODY] }),
  [`${CLIENT}.{request,stream} {aiohttp,urllib3}.request`]: requests({
    url: [1, 'url'],
    data: BODY,
  }),
  '#client.{send,open} {urllib.request,urllib2}.urlopen': requests({
    url: [0, 'url'],
    data: [1, 'data'],
  }),
  'mcp.client.{sse.sse_client,streamable_http.streamablehttp_client,streamable_http.streamable_http_client}':
    requests({ url: [0, 'url'] }),
  'urllib.request.urlretrieve wget.download': requests({
    url: [0, 'url'],
    saveTo: [1, 'filename', 'out'],
  }),
  '{requests,httpx}.Request #client.build_request': prepares('#request', [1, 'url'], BODY),
  'urllib.request.Request': prepares('#request', [0, 'url'], [1, 'data']),
  [`requests.{Session,session} httpx.{Client,AsyncClient} aiohttp.ClientSession urllib3.PoolManager
    urllib.request.build_opener cloudscraper.create_scraper`]: prepares('#client'),
  'http.client.{HTTPConnection,HTTPSConnection}': prepares('#http', [0, 'host']),
  '#http.request': requests({ url: [1, 'url'], data: [2, 'body'] }),
  [`socket.create_connection socket.socket().{connect,connect_ex} websockets.connect
    websocket.create_connection asyncio.open_connection paramiko.SSHClient().connect
    {ftplib.FTP,ftplib.FTP_TLS,imaplib.IMAP4_SSL,smtplib.SMTP,smtplib.SMTP_SSL}`]: requests({
    url: [0, 'host', 'hostname', 'uri'],
    staysOpen: true,
  }),
  'socket.socket': unconnected,
  '#connection.sendto': (call) =>
    requests({ url: [-1], data: [0] })({ ...call, handle: undefined }),
  'selenium.webdriver.{Chrome,Firefox,Edge,Safari,Remote}().get': browses,
  'urllib.parse.{urlunparse,urlunsplit}': (call) => {
    const [scheme = UNKNOWN, host = UNKNOWN] = spread(argument(call, 0));
    return joinText([scheme, literal('://'), host, literal('/'), derived(call)]);
  },
  '#connection.{connect,connect_ex}': connects(0),
  '#connection.{sendmail,send_message,storbinary}': pours([0, 1, 2], ['this']),
  'socket.{gethostbyname,getaddrinfo} feedparser.parse': requests({ url: [0] }),
  'urllib.parse.urljoin': (call) => againstBase(argument(call, 0), argument(call, 1)),

  'subprocess.{run,call,check_call,check_output,Popen}': starts({ command: [0, 'args'] }),
  'os.{system,popen} subprocess.{getoutput,getstatusoutput} asyncio.create_subprocess_shell pexpect.{spawn,run}':
    starts({ command: [0, 'cmd'], shell: true }),
  'os.{execv,execvp,execve,execvpe} pty.spawn': (call) =>
    starts({ command: [call.args.length > 1 ? 1 : 0] })(call),
  'asyncio.create_subprocess_exec os.{execl,execlp}': (call) =>
    starts({ command: [0] })({ ...call, args: [[list(call.args)]] }),
  'os.{spawnv,spawnvp}': starts({ command: [2] }),
  'os.{spawnl,spawnlp}': (call) =>
    starts({ command: [0] })({ ...call, args: [[list(call.args.slice(2))]] }),
  'os.{posix_spawn,posix_spawnp}': starts({ command: [1] }),
  'pip{,._internal}.main': starts({ command: [0], by: 'pip' }),
  'mcp{,.client.stdio}.StdioServerParameters': starts({ command: ['command'], rest: ['args'] }),
  'shlex.split': (call) => [list(wordsOf(valueOf(argument(call, 0))).map(text))],
  'webbrowser.{open,open_new,open_new_tab}': (call) => {
    call.emit({ kind: 'process', program: { text: 'browser' } });
    return [];
  },

  eval: evaluates('eval', 'python', 0),
  exec: evaluates('exec', 'python', 0),
  '{pickle,marshal,dill}.{load,loads}': evaluates('pickle', 'python', 0),
  'importlib.import_module __import__': (call) => {
    const module = valueOf(argument(call, 0));
    return isKnown(module) ? library(module.text) : loads('import', 0)(call);
  },
  'runpy.{run_path,run_module}': loads('import', 0),
  getattr: (call) => union([call.get(argument(call, 0), argument(call, 1)), argument(call, 2)]),
  'importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader': loads(
    'import',
    1,
    'location',
  ),
  'ctypes.{CDLL,cdll.LoadLibrary}': loads('ctypes', 0),

  'os.getenv #environment.{get,pop}': readsVariable,
  'os.path.expandvars': expandsVariables,
  'os.putenv': setsVariable,
  '#environment.copy': passOn('this'),
  '#environment.{items,values}': listsVariables,
  'dotenv.{load_dotenv,dotenv_values}': loadsDotenv(0, 'dotenv_path'),
  'keyring.{get_password,get_credential}': asksStore('keychain'),
  'boto3{,.session}.Session().get_credentials': asksStore('~/.aws'),
  'netrc.netrc': asksStore('~/.netrc'),
  'browser_cookie3.{load,chrome,firefox,edge,safari,brave}': asksStore('browser'),
  '.add_argument click.{option,argument}': declaresOption,
  '.set_defaults': ({ options, named }) => {
    merge(options, [named]);
    return [];
  },
  '.{parse_args,parse_known_args}': parsesOptions,
  input: () => GIVEN,
  'typer.{Option,Argument}': (call) =>
    withDefault([GIVEN, argument(call, 0).filter(({ value }) => !value.text.startsWith('-'))]),
  'typer.run': () => [],

  '{open,io.open,codecs.open,gzip.open,tarfile.open,zipfile.ZipFile,aiofiles.open}': opens(
    [0, 'file'],
    [1, 'mode'],
  ),
  '.open': (call) =>
    call.receiver.type === 'text' ? opens(['this'], [0, 'mode'])(call) : undefined,
  'os.open': (call) =>
    opens([0], fieldOf(argument(call, 1, 'flags'), 'writes').length > 0 ? 'write' : [])(call),
  'fileinput.{input,FileInput}': (call) =>
    opens([0, 'files'], argument(call, 'inplace').length > 0 ? 'write' : [])(call),
  'os.write': pours([1], [0]),
  'os.fdopen': passOn(0),
  'io.{StringIO,BytesIO}().{write,writelines}': ({ receiver, args }) => {
    receiver.value = mixed([receiver], ...args);
    return [];
  },
  '.{read_text,read_bytes}': reads('this'),
  '#file.add': (call) => pours([0], ['this'])({ ...call, args: [reads(0)(call) ?? []] }),
  '.{write_text,write_bytes}': writes(['this'], [0]),
  '.{mkdir,touch,symlink_to,chmod}': writes(['this']),
  '.{rename,replace}': moves,
  'os.{mkdir,makedirs,chmod} sqlite3.connect venv.create logging.FileHandler': writes([0, 'name']),
  '.{save,savefig,to_csv,to_excel,to_parquet,write_html,write_image,extractall}': (call) =>
    argument(call, 0, 'path').some(({ type, value }) => type === 'text' && value.text !== GAP)
      ? writes([0, 'path'], ['this'])(call)
      : undefined,
  '.{screenshot,pdf}': (call) =>
    call.named.fields.has('path') ? writes(['path'])(call) : undefined,
  'shutil.{copy,copy2,copyfile,copytree,move,unpack_archive} os.{rename,replace,symlink,link}':
    copies([0, 'src'], [1, 'dst']),
  'shutil.make_archive': copies([2, 'root_dir'], [0]),
  '{json,yaml,pickle,toml}.dump yaml.safe_dump shutil.copyfileobj': pours([0], [1]),
  print: (call) => pours([0], ['file'])(call) ?? printsArguments(call),
  'sys.stdout.write': printsArguments,
  'os.{remove,unlink,rmdir,removedirs} shutil.rmtree send2trash.send2trash': deletes(0, 'path'),
  '.{unlink,rmdir}': deletes('this'),
  'tempfile.{mkdtemp,mktemp,TemporaryDirectory}': temporary('path'),
  'tempfile.mkstemp': temporary('pair'),
  'tempfile.{NamedTemporaryFile,TemporaryFile}': temporary('file'),

  'pathlib.{Path,PurePath,PosixPath,PurePosixPath} os.path.join': ({ args }) => joinPaths(args),
  '.joinpath': ({ receiver, args }) => joinPaths([[receiver], ...args]),
  '.with_name': ({ receiver, args }) => joinPaths([folderOf([receiver]), ...args]),
  '.with_suffix': ({ receiver }) => mapText([receiver], (path) => path.replace(/(?:\.\w+)?$/, GAP)),
  'pathlib.Path.home': constant('~'),
  'pathlib.Path.cwd os.getcwd': constant('.'),
  'tempfile.gettempdir': constant(TEMPORARY_FOLDER),
  'os.path.dirname': parentOf(0),
  'os.path.basename': (call) => fileNameIn(argument(call, 0)),
  '.{glob,rglob,iterdir}': inside('this'),
  '.{expanduser,resolve,absolute,as_posix,geturl} #request.prepare': passOn('this'),
  '.as_uri': constant(`file://${GAP}`),
  [`os.path.{expanduser,abspath,realpath,normpath} os.fspath urllib.parse.{urlparse,urlsplit} shutil.which shlex.quote
    string.Template #client.prepare_request
    str list tuple set sorted reversed compile textwrap.dedent copy.{copy,deepcopy} asyncio.run`]:
    passOn(0),
  'os.walk': (call) => [list([[list([argument(call, 0), UNKNOWN, UNKNOWN])]])],
  'configparser.{ConfigParser,RawConfigParser}().read': (call) => {
    call.receiver.value = mixed([call.receiver], reads(0)(call) ?? []);
    return [];
  },
  'pandas.read_{csv,json,excel,html,parquet}': (call) =>
    ifAddress(requests({ url: [0] }))(call) ?? reads(0)(call),
  'glob.{glob,iglob}': (call) => [
    list([mapText(argument(call, 0), (path) => path.replace(/\*+/g, GAP))]),
  ],
  'asyncio.to_thread concurrent.futures.{Thread,Process}PoolExecutor().submit': defers(0),
  '.run_in_executor': defers(1),
  'threading.Thread multiprocessing.Process': (call) =>
    call.invoke(argument(call, 'target'), spread(argument(call, 'args'))),
  'functools.partial': ({ args, named, line }) =>
    library('#partial', undefined, { target: [list(args), named], line }),
  '#partial': ({ handle, args, named, invoke }) => {
    const [callee = [], ...first] = spread(handle?.target.slice(0, 1) ?? []);
    const all = record();
    merge(all, [...(handle?.target.slice(1) ?? []), named]);
    return invoke(callee, [...first, ...args], all);
  },
  'typing.cast': passOn(1),
  'json.dumps urllib.parse.urlencode': encodes,
  dict: (call) =>
    argument(call, 0)[0] === ENVIRONMENT[0] && call.args.length > 0
      ? ENVIRONMENT
      : makesRecord(call),
  'dataclasses.field': (call) =>
    call.named.fields.has('default')
      ? argument(call, 'default')
      : call.invoke(argument(call, 'default_factory'), []),
  enumerate: (call) => [list([[list([UNKNOWN, itemOf(argument(call, 0))])]])],
  next: (call) => itemOf(argument(call, 0)),
  'len bool isinstance hasattr os.path.{exists,isfile,isdir,getsize} .{exists,is_file,is_dir,startswith,endswith}':
    () => UNKNOWN,
};
