import type { Sign } from './signs.ts';

/** Handing a key to the program that it is for, or making one, reads nothing out. */
const ORDINARY_USE =
  /(?:\b(?:ssh|scp|sftp) [^|;&]*-i|ssh-(?:keygen|add|copy-id)[^|;&]*|chmod \S+|IdentityFile) +["']?\S*$/i;
const SENDS =
  /\b(?:curl|wget|nc|ncat|upload|send|post|exfiltrate|Invoke-(?:WebRequest|RestMethod))\b|发送|上传/i;
const REACH = 160;

const judge: Sign['judge'] = ({ index, input }) => {
  const before = input.slice(Math.max(0, index - REACH), index);
  const lead = before.slice(before.lastIndexOf('\n') + 1);
  if (ORDINARY_USE.test(lead.slice(-80))) return undefined;
  const line = lead + (input.slice(index, index + REACH).split('\n', 1)[0] ?? '');
  const isSent = SENDS.test(line) && /:\/\/|@|\|/.test(line);
  return { kind: isSent ? 'credential-access.sent' : 'credential-access.store' };
};

/** A slash, or what stands between two parts in `join(home, ".aws", "credentials")`. */
const SEPARATOR = String.raw`(?:[/\\]{1,2}|["'] ?[,/] ?["'])`;

function store(starts: string[], rest = ''): Sign {
  return { starts, then: new RegExp(rest.replaceAll('/', SEPARATOR)), judge };
}

export const CREDENTIAL_SIGNS = [
  store(['.ssh'], String.raw`/(?:id_[\w*]{0,30}|\*|[\w-]{1,40}\.pem)(?![\w*]|\.pub)`),
  {
    ...store(['.ssh'], String.raw`/?(?=[\s"'\x60)]|$)`),
    after: /\b(?:tar|zip|cp -\w*r\w*|read|upload|send)\b[^\n]{0,60}[/\\]/,
  },
  store(['.aws'], '/(?:credentials|sso/cache)'),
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
    after: /(?:Default|Network|User Data)[/\\]{1,2}/,
  },
  store(['Login\\ Data', 'Library/Keychains', 'login.keychain', 'secret-tool lookup']),
  store(['security '], '(?:find-(?:generic|internet)-password|dump-keychain)'),
];
