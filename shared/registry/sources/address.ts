import { INSTALL_TOKEN_PREFIX } from '#shared/identity/install-tokens/schemas.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import { failure } from './errors.ts';

/** What a pasted address says, as far as can be told without asking its host. */
export interface Address {
  /** Undefined for a web address that may be either. */
  type?: 'git' | 'index';
  /** It holds no credential, and never starts with a dash. */
  url: string;
  ref?: string;
  path?: string;
  /** A link's `main/skills/pdf`. Only the list of branches says where the ref ends. */
  refAndPath?: string;
  include?: string[];
  token?: string;
}

export type Transport = 'http' | 'ssh' | 'local';

const LOCAL = /^(?:[/\\]|~(?:[/\\]|$)|[a-z]:[/\\]|file:\/\/)/i;
const SSH_URL = /^ssh:\/\/(?:\w[\w.+-]*@)?(?:\w[\w.-]*|\[[\da-f:]+\])(?::\d+)?\/[^\s-]\S*$/i;
const SSH_SHORT =
  /^(?:\w[\w.+-]*@\w[\w.-]*|\w[\w-]*\.[\w.-]+|\w[\w-]+(?=:.*\.git$)):(?!\/\/)[^\s:-]\S*$/;
const WITHOUT_SCHEME = /^\w[\w-]*(?:\.[\w-]+)+(?::\d+)?(?:[/#]|$)/;
const SHORTHAND =
  /^(?:(github|gitlab):)?(\w[\w-]*\/[\w.-]+)((?:\/[^@#]*)?)(?:@([^#]+))?(?:#(.*))?$/;
const INSTALL_COMMAND = /^(?:\$ )?(?:(?:npx|bunx|pnpm dlx) (?:-y )?)?skills(?:@\S+)? add (.+)$/;
/** GitLab's `/-/tree/`, GitHub's `/tree/`, Gitea's `/src/branch/` and Bitbucket's `/src/`. */
const FOLDER_LINKS = [
  /^(\/.+?)\/-\/(?:tree|blob|raw|commit|tags)\/(.+)$/,
  /^(\/[^/]+\/[^/]+)\/(?:tree|blob|commit|releases\/tag|src(?:\/(?:branch|tag|commit))?)\/(.+)$/,
];
const INSTALL_TOKEN = new RegExp(`(?<=/t/)${INSTALL_TOKEN_PREFIX}[\\w-]+`);
/** A longer name before the `@` of an address is a token, and a shorter one only a user. */
const MAX_USER_LENGTH = 19;

export function transportOf(url: string): Transport {
  if (/^https?:\/\//i.test(url)) return 'http';
  return LOCAL.test(url) ? 'local' : 'ssh';
}

/** Reads whatever people paste to name a source. Anything else is refused, and never reaches git. */
export function parseAddress(pasted: string): Address {
  const text = pasted.trim().replace(/^(["'`<])(.*)["'`>]$/, '$2');
  const address = /\p{Cc}/u.test(text) ? undefined : read(text);
  const folders = `${address?.path ?? ''}/${address?.refAndPath ?? ''}`.split('/');
  if (!address || folders.includes('..')) throw failure('source_address_invalid');
  return address;
}

function read(given: string): Address | undefined {
  const command = INSTALL_COMMAND.exec(given.replace(/\s+/g, ' '))?.[1];
  if (command) return fromCommand(command);
  const text = given.replace(/^git clone +|^git\+(?=https?:|ssh:)/, '');
  if (LOCAL.test(text)) return { type: 'git', url: text };
  if (/^https?:\/\//i.test(text)) return fromWeb(text);
  if (WITHOUT_SCHEME.test(text)) return fromWeb(`https://${text}`);

  const [, forge = 'github', repository, path, name, ref] = SHORTHAND.exec(text) ?? [];
  if (repository) {
    const address = fromWeb(`https://${forge}.com/${repository}${forge === 'gitlab' ? path : ''}`);
    const within = forge === 'github' ? { path: tidyPath(path) } : {};
    return address && { ...address, ...within, ref, include: name ? [name] : undefined };
  }
  const [url = '', branch] = text.split('#', 2);
  return SSH_URL.test(url) || SSH_SHORT.test(url) ? { type: 'git', url, ref: branch } : undefined;
}

/** Reads the line that a repository's README gives for the `skills` command. */
function fromCommand(words: string): Address | undefined {
  const [first = '', ...options] = words.replace(/["']/g, '').split(/ (?=-)/);
  const address = read(first);
  const names = options
    .flatMap((option) => /^(?:--skill|-s)[ =](.+)/.exec(option)?.[1]?.split(' ') ?? [])
    .filter((name) => name !== '*');
  return address && names.length > 0 ? { ...address, include: names } : address;
}

function fromWeb(text: string): Address | undefined {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  const [user, password] = [decode(url.username), decode(url.password)];
  const login = password ? `${user}:${password}` : user.length > MAX_USER_LENGTH && user;
  const token = INSTALL_TOKEN.exec(url.pathname)?.[0] ?? (login || undefined);
  const pathname = url.pathname.replace(INSTALL_TOKEN, MASK).replace(/\/+$/, '');
  const place = onKnownHost(url, pathname) ?? onAnyHost(url, pathname);
  // In a link to a page, what follows the `#` is a place on that page.
  const isRef =
    place.type !== 'index' && !place.refAndPath && !url.search && url.hash !== '#readme';
  return { ...place, token, ref: (isRef && decode(url.hash.slice(1))) || undefined };
}

function onKnownHost({ host }: URL, pathname: string): Address | undefined {
  const [, owner, repository, ...rest] = pathname.split('/');
  if (!owner || !repository) return undefined;
  const url = `https://github.com/${owner}/${repository.replace(/\.git$/, '')}`;
  switch (host.replace(/^www\./, '')) {
    case 'github.com':
      return { type: 'git', url, refAndPath: findFolderLink(pathname)?.refAndPath };
    case 'raw.githubusercontent.com':
      return { type: 'git', url, refAndPath: tidyPath(decode(rest.join('/'))) };
    case 'skills.sh':
      return { type: 'git', url, include: rest[0] ? [decode(rest[0])] : undefined };
    default:
      return undefined;
  }
}

function onAnyHost({ origin, host }: URL, pathname: string): Address {
  if (pathname.includes('/.well-known') || pathname.includes(MASK) || pathname.endsWith('.json')) {
    return { type: 'index', url: origin + pathname };
  }
  const link = pathname.endsWith('.git') ? undefined : findFolderLink(pathname);
  const url = origin + (link?.repository ?? pathname);
  // GitLab answers an address without `.git` with a redirect, which a token does not follow.
  const isGitlab = host === 'gitlab.com' || pathname.includes('/-/');
  if (isGitlab) {
    return { type: 'git', url: `${url.replace(/\.git$/, '')}.git`, refAndPath: link?.refAndPath };
  }
  const isGit = link !== undefined || pathname.endsWith('.git');
  return { type: isGit ? 'git' : undefined, url, refAndPath: link?.refAndPath };
}

function findFolderLink(pathname: string) {
  const [, repository, rest] = FOLDER_LINKS.map((form) => form.exec(pathname)).find(Boolean) ?? [];
  return repository && rest ? { repository, refAndPath: tidyPath(decode(rest)) } : undefined;
}

/** A link to a skill's main file or a plugin's manifest stands for its folder. */
function tidyPath(path = ''): string {
  const folder = path.replace(/\/(?:SKILL\.md|README\.md|(?:\.\w+-plugin\/)?plugin\.json)$/i, '');
  return folder
    .split('/')
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Returns a ref as git could have it, or a pattern for one. None stands for the default branch. */
export function parseRef(ref: string | null | undefined): string | null {
  if (!ref || ref === 'HEAD') return null;
  if (/^[-+/]|[\s\p{Cc}~^:\\]|\.\.|@\{/u.test(ref)) throw failure('source_ref_invalid', { ref });
  return ref;
}
