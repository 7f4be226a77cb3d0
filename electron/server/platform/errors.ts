import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import { failure } from '#shared/platform/errors.ts';
import type { AppError } from '#shared/platform/errors/app-error.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import { STORAGE_ERRORS } from '#shared/platform/errors/storage.ts';

/** Gives every failure the one shape `{error: {code, message, details?, fields?}}`. */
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
  const { status, code, message, details, fields } = asFailure(error) ?? translate(error);
  if (code === 'internal_error' || (status >= 500 && code in STORAGE_ERRORS)) {
    request.log.error(error, `${request.method} ${request.routeOptions.url ?? ''} failed`);
  }
  if (status === 401) reply.header('WWW-Authenticate', 'Bearer');
  if (details?.retryAfterSeconds) reply.header('Retry-After', details.retryAfterSeconds);
  const isOauth = request.routeOptions.config.contract?.oauth;
  reply
    .code(status)
    .send(
      isOauth
        ? { error: code, error_description: message }
        : { error: { code, message, details, fields } },
    );
}

function translate({ code, statusCode = 500, message }: FastifyError): AppError {
  if (/^FST_ERR_CTP_(?:INVALID|EMPTY)_JSON_BODY$/.test(code)) return invalidField('', 'not_object');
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
