import { extensionOf } from '#shared/platform/files/manifest.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { anyOf, leadOf, type Detector } from './detectors.ts';
import type { TextFile } from './text-file.ts';

const SCHEME =
  /\b(?:https?|wss?|s?ftps?|ssh|git|postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?)/;
const HOST = String.raw`\[[\da-f:.]{2,45}\]|[\p{L}\d](?:[\p{L}\d_-]|\.(?=[\p{L}\d])){0,252}`;
const DOTTED = String.raw`(?:[a-z\d-]{1,63}\.){1,8}[a-z\d]{1,24}`;

/** What stands before an address that names an XML namespace or a schema, and is never visited. */
const BEFORE_IDENTIFIER =
  /(?:\bxmlns(?::[\w.-]+)?=|\b(?:targetNamespace|schemaLocation)=|\$schema\\?["']?[:=] ?|"\$id": ?|(?:Element|Attribute)NS\(|\/\/EN" )\\?["']?https?$/;
/** The starts of well-known identifiers, which code also keeps in constants. */
const IDENTIFIER = new RegExp(
  anyOf(
    `schemas.openxmlformats.org/ schemas.microsoft.com/ schemas.xmlsoap.org/ schemas.android.com/
     www.w3.org/19 www.w3.org/20 www.w3.org/XML/ purl.org/dc/ purl.oclc.org/ooxml/ ns.adobe.com/
     openoffice.org/20 json-schema.org/draft in-toto.io/Statement/ model_signing/signature/
     www.apache.org/licenses/`.split(/\s+/),
  ),
  'y',
);

/** Past this many hosts, new ones are no longer told apart, which bounds memory. */
const MAX_HOSTS = 5000;

function address(starts: string[], after: RegExp, then: string): Detector<string> {
  return {
    starts,
    after,
    then: new RegExp(then, 'u'),
    judge(match) {
      if (isIdentifier(match)) return undefined;
      // Chinese prose runs on from an address with no space between.
      return match[1]?.toLowerCase().replace(/\p{Script=Han}(?<=\.[a-z\d]+.).*/u, '');
    },
  };
}

function isIdentifier({ index, input }: RegExpExecArray): boolean {
  if (!input.startsWith('://', index)) return false;
  IDENTIFIER.lastIndex = index + '://'.length;
  return IDENTIFIER.test(input) || BEFORE_IDENTIFIER.test(leadOf(input, index, 40));
}

/** The addresses in an XML schema name other schemas and their specifications. */
export function isXmlSchema({ path, text }: TextFile): boolean {
  return extensionOf(path) === 'xsd' && text.includes('http://www.w3.org/2001/XMLSchema');
}

/** Each of these detectors gives a host. */
export const ADDRESS_DETECTORS = [
  // In https://trusted.example@other.example the host is what follows the last @.
  address(['://'], SCHEME, String.raw`(?:[^\s/?#\\"'\x60]{0,256}@)?(${HOST})`),
  address(['git@'], /\b/, `(${HOST}):`),
  address(
    ['curl ', 'wget '],
    /\b/,
    String.raw`(?:-[oOHXA] \S{1,100} |-[\w-]{1,30} ){0,8}["']?(${DOTTED})[/:](?!\/)`,
  ),
  address(
    ['ssh ', 'scp ', 'rsync '],
    /\b/,
    String.raw`(?:(?!ssh |scp |rsync )[^\n@]){0,200}\w@((?=[^\s:]{1,63}\.)(?:${HOST}))`,
  ),
  address(['nc ', 'ncat ', 'telnet '], /\b/, String.raw`(?:-\w{1,8} ){0,4}(${DOTTED}) \d`),
];

/** Makes one finding for each host, at its first mention. */
export function hostCounter() {
  const hosts = new Map<string, { place: Place; count: number }>();
  return {
    add(host: string, place: () => Place): void {
      const known = hosts.get(host);
      if (known) known.count += 1;
      else if (hosts.size < MAX_HOSTS) hosts.set(host, { place: place(), count: 1 });
    },
    findings: (): Finding[] =>
      [...hosts].map(([host, { place, count }]) =>
        count === 1
          ? finding('url.once', place, { host })
          : finding('url.many', place, { host, count }),
      ),
  };
}

/** `*.example.com` stands for every host under example.com, and not for itself. */
export function isTrusted(host: string, trustedHosts: string[]): boolean {
  return trustedHosts.some((trusted) =>
    trusted.startsWith('*.') ? host.endsWith(trusted.slice(1)) : host === trusted,
  );
}
