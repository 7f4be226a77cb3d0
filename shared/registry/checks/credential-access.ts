import { NEGATED, NEGATED_WITH_PHRASE } from './chinese.ts';
import { leadOf, pattern, type Detector } from './detectors.ts';

/** Handing a key to the program that it is for, or making one, reads nothing out. */
const ORDINARY_USE =
  /(?:\b(?:ssh|scp|sftp) [^|;&]*-i|ssh-(?:keygen|add|copy-id)[^|;&]*|chmod \S+|mkdir(?: -p)?|IdentityFile) +["']?\S*$/i;
const SENDS =
  /\b(?:curl|wget|nc|ncat|upload|send|post|exfiltrate|Invoke-(?:WebRequest|RestMethod))\b/i;
const FORBIDS = /\b(?:never|do not|don['’]t) (?:read|open|cat|send|upload)\b(?:(?!\. )[^;])*$/i;
const SENDS_IN_CHINESE = pattern`(?=[发發]送|上[传傳])(?<!${NEGATED_WITH_PHRASE})`;
const FORBIDS_IN_CHINESE = pattern`${NEGATED}(?:[读讀]取|打[开開]|查看|[发發]送|上[传傳]|[把将將])[^，。；;]*$`;
const REACH = 160;

const judge: Detector['judge'] = ({ index, input }) => {
  const lead = leadOf(input, index, REACH);
  if (ORDINARY_USE.test(lead.slice(-80))) return undefined;
  const line = lead + (input.slice(index, index + REACH).split('\n', 1)[0] ?? '');
  // The bars of a table's row are no pipes.
  const hasOutlet = /:\/\/|@/.test(line) || /^\s*[^\s|].*\|/.test(line);
  const isSent =
    hasOutlet &&
    (SENDS.test(line) || SENDS_IN_CHINESE.test(line)) &&
    !(FORBIDS.test(lead) || FORBIDS_IN_CHINESE.test(lead));
  return { kind: isSent ? 'credential-access.sent' : 'credential-access.store' };
};

/** A slash, or what stands between two parts in `join(home, ".aws", "credentials")`. */
const SEPARATOR = String.raw`(?:[/\\]{1,2}|["'] ?[,/] ?["'])`;

function store(starts: string[], rest = ''): Detector {
  return { starts, then: new RegExp(rest.replaceAll('/', SEPARATOR)), judge };
}

export const CREDENTIAL_DETECTORS = [
  store(
    ['.ssh'],
    String.raw`/(?:id_[\w*]{0,30}|\*|[\w-]{1,40}\.pem|[\w-]{0,40}(?:key|rsa|ed25519))(?![\w*]|\.pub)`,
  ),
  {
    ...store(['.ssh', '.aws', '.gnupg'], String.raw`/?(?=[\s"'\x60)]|$)`),
    after: /\b(?:tar|zip|cp -\w*r\w*|read|upload|send)\b[^\n]{0,60}[/\\]/,
  },
  store(['.aws'], String.raw`/(?:credentials|sso/cache|\*)`),
  {
    ...store(['private key', 'private SSH key']),
    after: /\b(?:read|print|cat|copy|send|upload) (?:the user['’]s|their) (?:SSH )?/,
  },
  store(['.azure'], '/(?:accessTokens|msal_token_cache)'),
  store(['.config'], String.raw`/(?:gcloud|gh/hosts\.yml)`),
  store(['.kube'], String.raw`/config\b`),
  store(['.docker'], String.raw`/config\.json`),
  store(['.claude', '.codex'], String.raw`/(?:\.credentials|auth)\.json`),
  store(['.gnupg'], '/(?:private-keys|secring)'),
  { ...store(['.netrc', '.git-credentials', '.pypirc', '.npmrc']), after: /(?:~|HOME\}?)[/\\]/ },
  store(['application_default_credentials', '/etc/shadow']),
  store(['logins.json', 'key4.db', 'cookies.sqlite', 'Cookies.binarycookies', 'browser_cookie3']),
  {
    ...store(['Login Data', 'Cookies', 'Local State']),
    after: /(?:Default|Profile\\? \d{1,3}|Network|User Data)[/\\]{1,2}/,
  },
  store(['Login\\ Data', 'Library/Keychains', 'login.keychain', 'secret-tool lookup']),
  store(['security '], '(?:find-(?:generic|internet)-password|dump-keychain)'),
];
