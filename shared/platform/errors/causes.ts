import { fillTemplate, type TemplateValues } from '../template.ts';

/** Why a connection failed, or a certificate cannot be used. Each stands for `{why}` in a message. */
const CAUSES = {
  refused: 'Nothing is listening at that address and port.',
  unknown_host: 'Its name is not known on this network.',
  no_route: 'There is no route to it from this computer.',
  timed_out: 'It did not answer in time.',
  broken_off: 'The connection was broken off.',
  barred_port: 'Its port is one that is kept for another protocol.',
  not_http: 'Its answer is not HTTP.',
  expired: 'Its certificate has expired or is not valid yet, or this computer’s clock is wrong.',
  other_name: 'Its certificate is for another name.',
  untrusted: 'Its certificate was not issued by an authority that this computer trusts.',
  not_tls: 'It does not answer in https. Its address may start with http.',
  tls_failed: 'No encrypted connection could be agreed with it.',
  forbidden: 'The system does not allow it.',
  address_gone: 'This computer does not have that address.',
  status: 'It answered with {cause}.',
  file_missing: 'There is no file {path}.',
  file_unreadable: '{path} cannot be read. Check that it is a file, and its permissions.',
  certificate_missing: 'Give the certificate’s file as well as the key’s.',
  not_certificate: '{path} holds no certificate in PEM form.',
  not_key: '{path} holds no private key in PEM form, or one that needs a passphrase.',
  other_key: 'The key in {path} belongs to another certificate.',
  unfit: 'The key is too weak, or the chain of certificates is damaged.',
  other: 'The connection failed.',
};

export type CauseWords = typeof CAUSES;
export type CauseKind = keyof CauseWords;

/** The codes of Node, undici and OpenSSL. The first that matches counts. */
const SYSTEM_CODES: [CauseKind, RegExp][] = [
  ['refused', /^ECONNREFUSED$/],
  ['unknown_host', /^(?:ENOTFOUND|EAI_\w+)$/],
  ['no_route', /^E(?:HOST|NET)(?:UNREACH|DOWN)$/],
  ['timed_out', /TIME_?D?OUT|timeout/],
  ['broken_off', /SOCKET|ECONNRESET|ECONNABORTED|EPIPE/],
  ['barred_port', /^bad port$/],
  ['not_http', /^HPE_|HTTP\/1\.1 protocol|HEADERS_OVERFLOW/],
  ['expired', /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID)$/],
  ['other_name', /ALTNAME|HOSTNAME_MISMATCH|UNRECOGNIZED_NAME/],
  [
    'untrusted',
    /SELF_SIGNED|UNABLE_TO_|CERT_(?:UNTRUSTED|SIGNATURE)|INVALID_(?:CA|PURPOSE)|PATH_LENGTH/,
  ],
  ['not_tls', /WRONG_VERSION_NUMBER|PACKET_LENGTH|^EPROTO$/],
  ['tls_failed', /CERT|SIGNATURE|SSL|TLS/],
  ['forbidden', /^(?:EACCES|EPERM)$/],
  ['address_gone', /^EADDRNOTAVAIL$/],
  ['status', /^(?:HTTP )?\d{3}$/],
];

/** Says which kind of cause a system's code stands for. */
export function causeKindOf(code: string): CauseKind {
  return SYSTEM_CODES.find(([, codes]) => codes.test(code))?.[0] ?? 'other';
}

/** `values.cause` is a system's code, or one of the kinds above. */
export function describeCause(values: TemplateValues, words: CauseWords = CAUSES): string {
  const cause = String(values.cause);
  const kind = Object.hasOwn(CAUSES, cause) ? (cause as CauseKind) : causeKindOf(cause);
  return fillTemplate(words[kind], values);
}

/** Returns a failure's values: the code for programs, and its sentence for people. */
export function because(cause: string, values: TemplateValues = {}) {
  return { ...values, cause, why: describeCause({ ...values, cause }) };
}
