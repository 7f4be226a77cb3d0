import { askStore } from '../commands/credentials.ts';
import { copy } from '../commands/files.ts';
import { request } from '../commands/http.ts';
import { runCode } from '../commands/interpreters.ts';
import {
  byName,
  contentsOf,
  deletes,
  reads,
  together,
  withText,
  writes,
  type Outcome,
} from '../commands/meaning.ts';
import { installs } from '../commands/package-names.ts';
import { concat, derivedFrom, GAP, isKnown, known, unknown, type Value } from '../values.ts';

/** A cmdlet's arguments. `names` are a parameter's spellings in lower case, separated by spaces. */
export interface Parameters {
  input: Value | undefined;
  /** The parameter's value, by its name or else at its position. A list gives each of its items. */
  all: (names: string, position?: number) => Value[];
  one: (names: string, position?: number) => Value | undefined;
  positional: Value[];
}

type Cmdlet = (parameters: Parameters) => Outcome;

const PATH = 'path literalpath filepath';
const isFile = ({ text }: Value) => !/^(?:env|variable|function|alias):/i.test(text);

/** The paths that it is given, or that are piped into it. */
function pathsOf({ all, input }: Parameters): Value[] {
  const paths = all(PATH, 0);
  return (paths.length > 0 ? paths : [input ?? unknown()]).filter(isFile);
}

export const invokeExpression = (how: string, code: Value): Outcome => ({
  actions: [
    ...(isKnown(code) ? [{ kind: 'dynamic' as const, how, code }] : []),
    ...runCode('powershell', how, code),
  ],
});

const webRequest: Cmdlet = ({ all, one, input }) => {
  const body = together([one('body'), one('form'), input]);
  return request({
    urls: all('uri', 0),
    fields: body && [body],
    uploads: all('infile'),
    headers: [...all('headers'), ...all('token'), ...all('credential')],
    saveAs: all('outfile'),
  });
};

const listItems: Cmdlet = ({ one }) => {
  const path = one(PATH, 0) ?? known('.');
  const name = /^env:\\?(.*)/i.exec(path.text)?.[1];
  if (name === undefined) return { output: concat([path, one('filter') ?? unknown()], '/') };
  return {
    actions: name ? [{ kind: 'environment', name: known(name) }] : [],
    output: unknown({ kind: 'variable', name: name || '*' }),
  };
};

/** The modules for Azure and Microsoft Graph begin each cmdlet's noun with their mark. */
export function cloudCmdlet(name: string, given: Value): Outcome | undefined {
  const [, verb = '', mark] = /^(\w+)-(Az|Mg)(?!Context)[A-Z]/.exec(name) ?? [];
  if (!mark) return undefined;
  const urls = [known(mark === 'Az' ? 'management.azure.com' : 'graph.microsoft.com')];
  return request({ urls, fields: /^(?:New|Set|Update|Add)$/.test(verb) ? [given] : [] });
}

export const CMDLETS = byName<Cmdlet>({
  'invoke-webrequest iwr invoke-restmethod irm': webRequest,
  'start-bitstransfer': ({ all }) =>
    request({ urls: all('source', 0), saveAs: all('destination', 1) }),
  'test-connection test-netconnection resolve-dnsname enter-pssession new-pssession': ({ all }) =>
    request({ urls: all('computername targetname name', 0) }),
  'new-object': ({ one, all }) =>
    /(?:Tcp|Udp)Client$/i.test(one('typename', 0)?.text ?? '')
      ? request({ urls: all('argumentlist', 1).slice(0, 1) })
      : {},
  'send-mailmessage': ({ all }) =>
    request({
      urls: all('smtpserver'),
      fields: [derivedFrom(...all('body'))],
      uploads: all('attachments'),
    }),
  'invoke-expression iex': ({ one, input }) =>
    invokeExpression('Invoke-Expression', one('command', 0) ?? input ?? unknown()),
  'add-type': ({ one }) => {
    const code = one('typedefinition memberdefinition', 0);
    if (!code) return {};
    return {
      actions: [
        { kind: 'dynamic', how: 'Add-Type', code },
        { kind: 'unread', reason: 'language', language: 'cs' },
      ],
    };
  },
  'start-process saps start invoke-item ii': ({ one, all }) => {
    const program = one(PATH, 0) ?? unknown();
    if (/^https?:/.test(program.text)) return {};
    const args = all('argumentlist args', 1).flatMap((list) =>
      (list.text.match(/"[^"]*"|\S+/g) ?? []).map((text) =>
        withText(list, text.replace(/^"|"$/g, '')),
      ),
    );
    return { actions: [{ kind: 'run-file', path: program }], starts: [program, ...args] };
  },
  'import-module ipmo': ({ all }) => ({
    actions: all('name', 0).map((name) =>
      /[/\\]|\.ps[dm]?1$/.test(name.text) || !isKnown(name)
        ? { kind: 'run-file', path: name }
        : { kind: 'install', name, pinned: false, needed: true },
    ),
  }),
  'install-module install-psresource install-package install-script save-module': ({
    all,
    one,
  }) => ({
    actions: installs(all('name', 0), (name) => ({
      name,
      pinned: Boolean(one('requiredversion version')),
    })),
  }),
  'get-content gc cat type import-csv import-clixml': (parameters) => {
    const paths = pathsOf(parameters);
    return { actions: reads(paths), output: contentsOf(paths) };
  },
  'set-content add-content ac out-file tee-object tee export-csv export-clixml': ({
    all,
    one,
    input,
  }) => ({
    actions: writes(all(PATH, 0).filter(isFile), one('value inputobject', 1) ?? input),
  }),
  'new-item ni mkdir md set-itemproperty new-itemproperty': ({ one }) => {
    const path = concat([one(PATH, 0) ?? known('.'), one('name') ?? known('')], '/');
    return { actions: writes([path].filter(isFile), one('value')), output: path };
  },
  'new-temporaryfile': () => ({
    actions: writes([known(`/tmp/${GAP}`)]),
    output: known(`/tmp/${GAP}`),
  }),
  'remove-item ri rm del erase rd rmdir': (parameters) => ({
    actions: deletes(pathsOf(parameters)),
  }),
  'copy-item cpi cp copy move-item mi mv move compress-archive expand-archive': (parameters) => {
    const target = parameters.one('destination destinationpath', parameters.one(PATH) ? 0 : 1);
    return copy(pathsOf(parameters), target ?? known('.'));
  },
  'get-childitem gci ls dir': listItems,
  'get-item gi resolve-path convert-path get-command gcm': ({ one, input }) => ({
    output: one(`${PATH} name`, 0) ?? derivedFrom(input),
  }),
  'join-path': ({ all, positional }) => ({
    output: concat([...all('path'), ...all('childpath'), ...positional], '/'),
  }),
  'split-path': ({ one, input }) => {
    const path = one(PATH, 0) ?? input ?? unknown();
    const end = Math.max(path.text.lastIndexOf('/'), path.text.lastIndexOf('\\'));
    return {
      output: end > 0 && !one('leaf') ? withText(path, path.text.slice(0, end)) : derivedFrom(path),
    };
  },
  'get-location pwd': () => ({ output: known('.') }),
  'write-output echo write out-string': ({ one, input }) => ({
    output: one('inputobject', 0) ?? input,
  }),
  'write-host write-error write-warning write-verbose write-debug write-information out-null':
    () => ({
      output: known(''),
    }),
  'get-secret get-storedcredential get-azaccesstoken get-azkeyvaultsecret': () =>
    askStore('secret store'),
  '% ? foreach where select sort group measure sleep cls clear ft fl gm sls ps kill popd man help':
    () => ({}),
});
