import { APICallError, RetryError, StreamProviderError } from 'ai';
import { Redactor } from '#core/mcp/client/redactor.ts';
import { causeChainOf, codeOf } from '#core/platform/http/code-of.ts';
import { proxyErrorIn } from '#core/platform/http/proxy-error.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { because } from '#shared/platform/errors/causes.ts';
import { failure } from '#shared/trials/errors.ts';
import type { Endpoint } from './endpoint.ts';

const TIMED_OUT = /^(?:UND_ERR_(?:HEADERS|BODY)_TIMEOUT)$/;
const BROKEN_OFF = /^(?:UND_ERR_SOCKET|ECONNRESET|EPIPE)$/;
/** Google answers a wrong key with a 400, and others say in a 429 or a 400 that money is owed. */
const WRONG_KEY = /API_KEY_INVALID|Incorrect API key/;
const UNPAID = /insufficient_quota|credit balance is too low/;

/**
 * Names the cause of a model's failure. `details.said` has the provider's own words, without the
 * key.
 */
export function explain(thrown: unknown, { name, apiKey }: Endpoint): AppError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const ours = causeChainOf(error).find((link) => link instanceof AppError);
  if (ours) return ours;
  const byProxy = proxyErrorIn(error);
  if (byProxy) return failure.of(byProxy.code, byProxy.details);

  const isAnswer = APICallError.isInstance(error) || StreamProviderError.isInstance(error);
  const status = isAnswer ? (error.statusCode ?? 0) : 0;
  if (!isAnswer || (status < 300 && !StreamProviderError.isInstance(error))) {
    return withoutAnswer(error, name);
  }
  const body = (APICallError.isInstance(error) && error.responseBody) || '';
  const { code, definition, details } = forStatus(status, body, name);
  const redactor = new Redactor();
  redactor.add(apiKey);
  return new AppError(code, definition, { ...details, said: redactor.text(wordsOf(error, body)) });
}

function forStatus(status: number, body: string, name: string): AppError {
  if (status === 402 || UNPAID.test(body)) return failure('model_unpaid', { name });
  if (status === 401 || status === 403 || WRONG_KEY.test(body)) {
    return failure('model_key_refused', { name, status });
  }
  if (status === 404 || status === 405) return failure('model_not_found', { name, status });
  if (status === 429) return failure('model_rate_limited', { name });
  if (status >= 300 && status < 400) return failure('model_redirected', { name });
  if (status >= 400 && status < 500) return failure('model_refused', { name, status });
  return failure('model_failed', { name });
}

function withoutAnswer(error: unknown, name: string): AppError {
  const chain = causeChainOf(error);
  const cause = codeOf(error);
  if (TIMED_OUT.test(cause) || chain.some((link) => link.name === 'TimeoutError')) {
    return failure('model_timeout', { name });
  }
  if (BROKEN_OFF.test(cause) || /ended without a finish/.test(cause)) {
    return failure('model_cut', { name });
  }
  // Anything but a system's code could be a part of the answer.
  if (!/^(?:[A-Z][A-Z\d_]+|bad port)$/.test(cause)) {
    return failure('model_not_understood', { name });
  }
  const isTls = /CERT|SIGNATURE|ISSUER|SSL|TLS/.test(cause);
  return failure(isTls ? 'model_certificate' : 'model_unreachable', { name, ...because(cause) });
}

/** Where the SDK finds no message in a body, its own is the status line. */
function wordsOf(error: APICallError | StreamProviderError, body: string): string {
  const isRead = !body || error.data !== undefined || body.trimStart().startsWith('<');
  return isRead ? error.message : body.trim();
}
