import { MASK } from '#shared/platform/api/mask.ts';
import { finding, type Finding } from '../findings/finding.ts';
import type { HookPart, ServerPart } from '../plugins/part-types.ts';
import { isPlaceholder } from './secret-formats.ts';

const SECRET_NAME =
  /(?:^|[_-])(?:authorization|cookie|token|secret|passw(?:or)?d|pwd|pat|credentials?|(?:api|access|secret|private|auth|app|license|subscription)[_-]?(?:key|token))$/i;
/** A value that the agent or the user fills in, a path, or a switch. */
const NO_SECRET = /\$\{|^\$\w|\{\{|%\w+%|^<.*>$|^[.~]?\/|^(?:true|false|none|null)$/i;
const MIN_LENGTH = 6;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/**
 * Lists the credentials that an entry writes out: in its environment, headers, arguments or address.
 * Their names give them away, so they need not look random, as they must elsewhere.
 */
function writtenSecretsOf({ config, url = '' }: HookPart | ServerPart) {
  const tables = [config.env, config.headers, config.http_headers, config.oauth];
  const args = Array.isArray(config.args) ? config.args.map(String) : [];
  const pairs: [string, unknown][] = [
    ...tables.flatMap((table) => Object.entries(table ?? {})),
    ...args.map((word, index): [string, unknown] => {
      const [, name = '', value] = /^-*([\w-]+)(?:[=:] ?(.*))?$/s.exec(word) ?? [];
      const next = word.startsWith('-') ? args[index + 1] : undefined;
      return [name, value ?? (next?.startsWith('-') ? undefined : next)];
    }),
    ...new URLSearchParams(url.split('?')[1]),
  ];
  return pairs.flatMap(([name, written]) => {
    const value =
      typeof written === 'string' ? written.replace(/^(?:Bearer|Basic|Token) +/i, '') : '';
    const isSecret = SECRET_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
    const isWritten = value.length >= MIN_LENGTH && !NO_SECRET.test(value) && !isPlaceholder(value);
    return isSecret && isWritten ? { name, value } : [];
  });
}

/** Masks those credentials in a text from the entry, such as its command. */
export function withoutSecretsOf(part: HookPart | ServerPart, text: string): string {
  return writtenSecretsOf(part).reduce((masked, { value }) => masked.replaceAll(value, MASK), text);
}

/** Checks how a hook or a server is reached. `text` is that of the file which defines it. */
export function checkServer(part: HookPart | ServerPart, text: string): Finding[] {
  const { path, line = 1, endLine = line, url = '' } = part;
  const secrets = writtenSecretsOf(part).map(({ name, value }) => {
    const lines = text.split('\n', endLine).slice(line - 1);
    const offset = Math.max(
      0,
      lines.findIndex((one) => one.includes(value)),
    );
    return finding('secret.plugin-value', { path, line: line + offset }, { name, part: part.name });
  });
  const isPlain = /^http:/i.test(url) && URL.canParse(url) && !LOOPBACK.test(new URL(url).hostname);
  return isPlain
    ? [...secrets, finding('manifest.plain-http', { path, line }, { name: part.name })]
    : secrets;
}
