import { codeOf } from '#core/platform/http/code-of.ts';
import { proxyErrorIn } from '#core/platform/http/proxy-error.ts';
import type { ProblemCode } from '#shared/mcp/servers/problem-messages.ts';
import { Fault, fault, problem, proxyProblem } from '#shared/mcp/servers/problems.ts';
import { causeKindOf, type CauseKind } from '#shared/platform/errors/causes.ts';

/** The MCP problem for each kind of cause. Any other kind is `unreachable`. */
const PROBLEM_OF = {
  refused: 'refused',
  unknown_host: 'host_unknown',
  broken_off: 'connection_lost',
  not_http: 'not_http',
  expired: 'tls_expired',
  other_name: 'tls_wrong_name',
  untrusted: 'tls_untrusted',
  not_tls: 'tls_absent',
  tls_failed: 'tls_failed',
} as const satisfies Partial<Record<CauseKind, ProblemCode>>;

const WANTS_CERTIFICATE = /ALERT_(?:CERTIFICATE_REQUIRED|BAD_CERTIFICATE)/;

/** Says why a host was not reached. The code stays in the problem's values, and out of its sentences. */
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
  const cause = problemCodeOf(code);
  const isAboutName = ['host_unknown', 'tls_wrong_name'].includes(cause);
  const values = { host: isAboutName ? url.hostname : host, code };
  return new Fault(problem(cause, values));
}

function problemCodeOf(code: string) {
  if (WANTS_CERTIFICATE.test(code)) return 'tls_wants_certificate';
  const kind = causeKindOf(code);
  return kind in PROBLEM_OF ? PROBLEM_OF[kind as keyof typeof PROBLEM_OF] : 'unreachable';
}
