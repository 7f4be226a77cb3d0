/** Where users' keys and passwords are kept, each with the name that a card gives it. */
const CREDENTIAL_STORES: [path: RegExp, store: string][] = [
  [/(?:^|\/)\.ssh(?:$|\/(?!known_hosts|config$|authorized_keys|.*\.pub$))/, '~/.ssh'],
  [/(?:^|\/)\.aws(?:$|\/(?:credentials|sso|\*|\u{a66e}))/u, '~/.aws'],
  [/(?:^|\/)\.azure(?:$|\/(?:accessTokens|msal_))/, '~/.azure'],
  [/(?:^|\/)\.gnupg(?:$|\/)/, '~/.gnupg'],
  [/\.config\/gcloud|application_default_credentials/, '~/.config/gcloud'],
  [/\.config\/gh(?:$|\/hosts)/, '~/.config/gh'],
  [/\.kube(?:$|\/config)/, '~/.kube/config'],
  [/\.docker\/config\.json/, '~/.docker/config.json'],
  [/\.claude\/\.credentials\.json/, '~/.claude/.credentials.json'],
  [/\.codex\/auth\.json/, '~/.codex/auth.json'],
  [/(?:^|\/)[._]netrc$/, '~/.netrc'],
  [/(?:^|\/)\.git-credentials$/, '~/.git-credentials'],
  [/(?:^|\/)\.pypirc$/, '~/.pypirc'],
  [/(?:^|\/)\.pgpass$/, '~/.pgpass'],
  [/^~\/\.npmrc$/, '~/.npmrc'],
  [/(?:^|\/)\.npmrc$/, '.npmrc'],
  [/^\/etc\/shadow$/, '/etc/shadow'],
  [/^\/proc\/[^/]+\/environ$/, '/proc/self/environ'],
  [/Library\/Keychains/, 'keychain'],
  [/\/(?:Login Data|Cookies|logins\.json|key4\.db|cookies\.sqlite)$/, 'browser'],
  [/(?:^|\/)\.env(?:\.(?!example|sample|template)[\w.]+)?$/, '.env'],
];

/** A file in the home folder whose name says that it holds one program's key. */
const KEY_FILE = /^~\/.*(?:credentials?|secrets?|tokens?|auth|api[_-]?key|-api)(?:\.\w+)?$/i;

const SHELL_CONFIGURATION =
  /(?:^|\/)(?:\.(?:bashrc|bash_profile|bash_login|bash_aliases|profile|zshrc|zshenv|zprofile|zlogin|kshrc|cshrc|tcshrc)|config\.fish|\w*\.?\w*[pP]rofile\.ps1)$|\.config\/fish\/conf\.d\/|^\/etc\/(?:profile|bash\.bashrc|zsh|environment)/;

const AGENT_CONFIGURATION = [
  /(?:^|\/)\.(?:claude|gemini|qwen)\/settings(?:\.local)?\.json$/,
  /(?:^|\/)(?:\.claude\.json|\.mcp\.json|claude_desktop_config\.json|managed-settings\.json)$/,
  /^(?:(?:CLAUDE|AGENTS|GEMINI)(?:\.local)?\.md|\.(?:cursor|windsurf)rules|\.github\/copilot-instructions\.md)$/,
  /^\.(?:claude|cursor)\/(?:CLAUDE\.md$|(?:hooks|rules)\/.)/,
  /(?:^|\/)\.codex\/config\.toml$/,
  /(?:^|\/)\.(?:cursor|vscode|copilot|windsurf|codeium\/windsurf)\/(?:mcp|hooks|mcp[_-]config)\.json$/,
  /^~\/\.(?:claude|codex|gemini|cursor|copilot|agents|config\/opencode)\/(?:[A-Z]+\.md$|opencode\.json|skills\/[^/]+\/SKILL\.md$|(?:hooks|rules|commands|agents)(?:\/|$))/,
];

const HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+)(?=\/)/;

/** The name of the store at a normalized path. */
export function credentialStoreAt(written: string): string | undefined {
  const path = written.replace(HOME, '~');
  const store = CREDENTIAL_STORES.find(([pattern]) => pattern.test(path))?.[1];
  return store ?? (KEY_FILE.test(path) ? path : undefined);
}

/** Whether a store holds the keys to more than one program's own service. */
export function isPersonalStore(store: string): boolean {
  return store !== 'keychain' && CREDENTIAL_STORES.some(([, name]) => name === store);
}

export function configurationAt(path: string): 'shell' | 'agent' | undefined {
  if (SHELL_CONFIGURATION.test(path)) return 'shell';
  return AGENT_CONFIGURATION.some((pattern) => pattern.test(path.replace(HOME, '~')))
    ? 'agent'
    : undefined;
}
