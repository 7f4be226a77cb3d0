import type { Action } from '../effects.ts';
import { concat, derivedFrom, downloadOf, known, unknown, type Value } from '../values.ts';
import { argumentParser, asksForHelp } from './arguments.ts';
import {
  baseName,
  contentsOf,
  reads,
  together,
  withText,
  writes,
  type Call,
  type Meanings,
  type Outcome,
} from './meaning.ts';

interface Request {
  urls: Value[];
  fields?: Value[];
  uploads?: Value[];
  headers?: Value[];
  /** The files that the answers go to. With none, they are printed. */
  saveAs?: Value[];
  input?: Value;
}

/** What a client does that makes these requests. */
export function request({ fields = [], uploads = [], saveAs = [], ...rest }: Request): Outcome {
  // An unknown word beside a known address is nearly always a list of options.
  const addresses = rest.urls.filter(({ text }) => /[./]|^localhost/.test(text));
  const urls = addresses.length > 0 ? addresses : [rest.urls.at(-1) ?? unknown()];
  const data = together([...fields, contentsOf(uploads, rest.input)]);
  const headers = together(rest.headers ?? []);
  const answer = together(urls.map(downloadOf));
  const files = saveAs.filter(({ text }) => text !== '-' && text !== '/dev/stdout');
  const requests = urls.map((url): Action => ({ kind: 'network', url, data, headers }));
  return {
    actions: [...reads(uploads), ...requests, ...writes(files, answer)],
    output: files.length > 0 ? unknown() : answer,
  };
}

const remoteName = (url: Value) => known(baseName(url.text.split(/[?#]/, 1)[0] ?? ''));
const within = (folder: Value | undefined, name: Value) =>
  folder ? concat([folder, name], '/') : name;

const CURL_FIELDS = '-d --data --data-ascii --data-binary --data-urlencode --json -F --form';
const CURL_HEADERS =
  '-H --header -u --user -b --cookie --oauth2-bearer -A --user-agent -e --referer';
const parseCurl = argumentParser(`${CURL_FIELDS} ${CURL_HEADERS} --data-raw --form-string
  -T --upload-file -o --output --output-dir --url --url-query -X --request -w --write-out -m
  --max-time --connect-timeout --retry --retry-delay --retry-max-time --max-redirs --max-filesize
  -x --proxy -U --proxy-user --noproxy --proto --proto-redir --cacert --capath -E --cert --key -K
  --config -c --cookie-jar -D --dump-header -r --range -C --continue-at --resolve --connect-to
  --limit-rate --interface --unix-socket --aws-sigv4 --netrc-file -z --time-cond -y -Y --stderr`);

function curl({ args, input }: Call): Outcome {
  if (asksForHelp(args)) return {};
  const options = parseCurl(args);
  const urls = [...options.operands, ...options.all('--url')];
  const fields = options.all(CURL_FIELDS);
  const attached = fields.flatMap((field) => {
    const path = /^(?:[\w[\].-]*=[@<]|\w*@(?![\w.-]+\.com\b))([^;]+)/.exec(field.text)?.[1];
    return path ? withText(field, path) : [];
  });
  const sent = [...fields, ...options.all('--data-raw --form-string')];
  const isQuery = options.has('-G --get');
  const names = options.has('-O --remote-name') ? urls.map(remoteName) : options.all('-o --output');
  return request({
    urls,
    fields: isQuery ? [] : sent,
    uploads: [...attached, ...options.all('-T --upload-file')],
    headers: [...options.all(`${CURL_HEADERS} --url-query`), ...(isQuery ? sent : [])],
    saveAs: names.map((name) => within(options.last('--output-dir'), name)),
    input,
  });
}

const WGET_HEADERS = '--header --user --password --http-user --http-password -U --user-agent';
const parseWget = argumentParser(`${WGET_HEADERS} --post-data --body-data --post-file --body-file
  -O --output-document -P --directory-prefix -o --output-file -T --timeout -t --tries -i --method
  -l --level -A --accept -R --reject -w --wait -e`);

function wget({ args }: Call): Outcome {
  if (asksForHelp(args)) return {};
  const options = parseWget(args);
  const [urls, folder] = [options.operands, options.last('-P --directory-prefix')];
  const named = options.all('-O --output-document');
  const keepsNames = named.length === 0 && !options.has('--spider');
  return request({
    urls,
    fields: options.all('--post-data --body-data'),
    uploads: options.all('--post-file --body-file'),
    headers: options.all(WGET_HEADERS),
    saveAs: keepsNames ? urls.map((url) => within(folder, remoteName(url))) : named,
  });
}

const parseHttpie = argumentParser('-a --auth -A --auth-type -o --output --session --timeout');

function httpie({ args, input }: Call): Outcome {
  const options = parseHttpie(args);
  const [url, ...items] = options.operands.filter(({ text }) => !/^[A-Z]+$/.test(text));
  if (!url) return {};
  const isHeader = ({ text }: Value) => /^[\w-]+(?::(?!=)|==)/.test(text);
  return request({
    urls: [url],
    fields: [...items.filter((item) => !isHeader(item)), ...(input ? [derivedFrom(input)] : [])],
    headers: [...items.filter(isHeader), ...options.all('-a --auth')],
    saveAs: options.all('-o --output'),
  });
}

/** For a program that takes an address among other things, and calls it. */
function visit({ args }: Call): Outcome {
  const urls = args.filter(({ text }) => /^(?:https?|wss?|ftp):\/\//.test(text));
  return urls.length > 0 ? request({ urls }) : {};
}

function browse({ args }: Call): Outcome {
  const at = args.findIndex(({ text }) => /^(?:open|goto|navigate)$/.test(text));
  return at < 0 ? {} : request({ urls: args.slice(at + 1, at + 2) });
}

export const HTTP_CLIENTS: Meanings = {
  'browse agent-browser playwright-cli': browse,
  curl,
  wget,
  'http https xh': httpie,
  'aria2c lynx w3m yt-dlp youtube-dl websocat wscat lighthouse certutil bitsadmin irm iwr': visit,
};
