import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { asFailure } from '#core/database/storage-failure.ts';
import { failure, type AppError } from '#shared/errors/app-error.ts';
import { STORAGE_ERRORS } from '#shared/errors/storage.ts';

/** Gives every failure the one shape `{error: {code, message, details?}}`. */
export function answerErrors(app: FastifyInstance): void {
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request) => {
    throw failure('route_not_found', {
      method: request.method,
      path: request.url.replace(/\?.*/, ''),
    });
  });
}

export function sendError(
  error: FastifyError | AppError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, code, message, details } = asFailure(error) ?? translate(error);
  if (code === 'internal_error' || (status >= 500 && code in STORAGE_ERRORS)) {
    request.log.error(error, `${request.method} ${request.routeOptions.url ?? ''} failed`);
  }
  if (status === 401) reply.header('WWW-Authenticate', 'Bearer');
  if (details?.retryAfterSeconds) reply.header('Retry-After', details.retryAfterSeconds);
  const isOauth = request.routeOptions.config.contract?.oauth;
  reply
    .code(status)
    .send(
      isOauth ? { error: code, error_description: message } : { error: { code, message, details } },
    );
}

function translate({ validation, statusCode = 500, message }: FastifyError): AppError {
  if (validation) {
    const problems = validation.map(({ instancePath, message: problem }) =>
      [instancePath.slice(1).replaceAll('/', '.'), problem].filter(Boolean).join(': '),
    );
    return failure('invalid_request', { problems: problems.join('; ') });
  }
  if (statusCode === 413) return failure('body_too_large');
  if (statusCode === 415) {
    return failure('invalid_request', {
      problems:
        'Send JSON with "Content-Type: application/json", or a push as multipart/form-data.',
    });
  }
  return statusCode < 500
    ? failure('invalid_request', { problems: message })
    : failure('internal_error');
}
