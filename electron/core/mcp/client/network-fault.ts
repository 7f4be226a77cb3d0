import { codeOf } from '#core/platform/http/code-of.ts';
import { proxyErrorIn } from '#core/platform/http/proxy-error.ts';
import type { ProblemCode } from '#shared/mcp/servers/problem-messages.ts';
import { Fault, fault, problem, proxyProblem } from '#shared/mcp/servers/problems.ts';

/** The first that matches the system's or OpenSSL's code gives the sentence. */
const CAUSES = [
  [/^ECONNREFUSED$/, 'refused'],
  [/^(?:ENOTFOUND|EAI_\w+)$/, 'host_unknown'],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, 'tls_expired'],
  [/ALTNAME|UNRECOGNIZED_NAME/, 'tls_wrong_name'],
  [/ALERT_(?:CERTIFICATE_REQUIRED|BAD_CERTIFICATE)/, 'tls_wants_certificate'],
  [/WRONG_VERSION|PACKET_LENGTH|^EPROTO$/, 'tls_absent'],
  [/^ERR_(?:O?SSL|TLS)_/, 'tls_failed'],
  [/CERT|SIGNATURE|ISSUER|INVALID_(?:CA|PURPOSE)|PATH_LENGTH/, 'tls_untrusted'],
  [/^HPE_|HTTP\/1\.1 protocol|HEADERS_OVERFLOW/, 'not_http'],
  [/SOCKET|ECONNRESET|EPIPE/, 'connection_lost'],
] as const satisfies [RegExp, ProblemCode][];

/** Why a host could not be spoken to. The code stays in the problem's values, and out of its sentences. */
export function networkFault(url: URL, error: unknown): Fault {
  const { host, port } = url;
  const byProxy = proxyErrorIn(error);
  if (byProxy) {
    const wasAskedByName = String(byProxy.details.host).startsWith(`${url.hostname}:`);
    return byProxy.code === 'proxy_refused' && !wasAskedByName
      ? fault('proxy_wants_name', { proxy: byProxy.details.proxy ?? '', host })
      : new Fault(proxyProblem(byProxy));
  }
  const code = codeOf(error);
  if (code === 'bad port') return fault('port_blocked', { port });
  const [, cause = 'unreachable'] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [];
  const isAboutName = ['host_unknown', 'tls_wrong_name'].includes(cause);
  const values = { host: isAboutName ? url.hostname : host, code };
  return new Fault(problem(cause, values));
}
