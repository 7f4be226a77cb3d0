import { z } from 'zod';
import { causeChainOf } from '#core/platform/http/code-of.ts';
import { proxyErrorIn } from '#core/platform/http/proxy-error.ts';
import { Fault, problem, proxyProblem, type Problem } from '#shared/mcp/servers/problems.ts';
import type { Transcript } from './transcript.ts';

const CONNECTION_CLOSED = -32000;
const UNSUPPORTED_VERSION = -32022;

/** Turns whatever a client or a transport threw into a cause and a fix. */
export function explain(thrown: unknown, transcript: Transcript): Problem {
  const chain = causeChainOf(thrown);
  const known = chain.find((error) => error instanceof Fault);
  if (known) return known.problem;
  const byProxy = proxyErrorIn(thrown);
  if (byProxy) return proxyProblem(byProxy);

  const {
    code,
    name = '',
    message = String(thrown),
  } = (chain.at(-1) ?? {}) as Partial<Error> & { code?: unknown };
  const detail = transcript.excerpt(message.replace(/^(?:MCP error -?\d+: )+/, ''), 400);
  if (name.endsWith('ZodError')) {
    return problem('not_mcp', {
      detail: transcript.excerpt(z.prettifyError(chain.at(-1) as z.ZodError).replace(/\s+/g, ' ')),
    });
  }
  // The parser quotes a few characters of its input, which may be the start of a secret.
  if (name === 'SyntaxError') return problem('not_json');
  if (
    code === UNSUPPORTED_VERSION ||
    code === 'ERA_NEGOTIATION_FAILED' ||
    /protocol version/i.test(detail)
  ) {
    return problem('version_unsupported', { detail });
  }
  if (
    (typeof code === 'string' && /^(?:UND_ERR_|ECONN|EPIPE|ERR_SSL_|HPE_)/.test(code)) ||
    code === 'CONNECTION_CLOSED' ||
    (code === CONNECTION_CLOSED && detail === 'Connection closed')
  ) {
    return problem('connection_lost');
  }
  const isFromServer =
    typeof code === 'number' && /McpError|ProtocolError|NotFoundError/.test(name);
  return isFromServer ? problem('server_error', { code, detail }) : problem('not_mcp', { detail });
}
