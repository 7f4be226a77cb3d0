import { failureOf } from './errors/app-error.ts';
import { PROXY_ERRORS } from './errors/proxy.ts';
import { STORAGE_ERRORS } from './errors/storage.ts';

/** This domain's failures: each stable code, with its HTTP status and English message. */
export const ERRORS = {
  invalid_request: [400, 'The request is not valid. {problems}'],
  body_too_large: [413, 'The request body is larger than this route takes.'],
  route_not_found: [404, 'There is no route {method} {path}. /openapi.json lists them all.'],
  host_not_allowed: [
    403,
    'This server does not answer to the name "{host}". Use its IP address, or have the owner enter this name under Sharing.',
  ],
  origin_not_allowed: [
    403,
    'Requests from pages of {origin} are not accepted. Open Skilldesk at its own address.',
  ],
  busy: [503, 'Skilldesk is too busy to do that now. Try again in a moment.'],
  deadline_exceeded: [
    503,
    'The work was stopped after {seconds} seconds. Try again with less at once.',
  ],
  internal_error: [500, 'Something went wrong in Skilldesk. Its log has the details.'],
  too_many_attempts: [429, 'There have been too many attempts. Try again in {minutes} min.'],
  file_not_found: [404, 'There is no file "{path}" here.'],
  webhook_not_found: [404, 'There is no such webhook. It may have been deleted.'],
  job_not_found: [404, 'There is no such job. Finished ones are kept for 30 days.'],
  blob_not_found: [404, 'No content with the SHA-256 {sha256} is stored. Upload it first.'],
  upload_too_slow: [
    408,
    'The upload was ended, since less than {size} KB of it arrived in {seconds} seconds. Check the connection, and try again.',
  ],
  answers_unread: [
    429,
    'Earlier answers to this account have not been read yet. Try again in a moment.',
  ],
  upload_malformed: [
    400,
    'Send the zip as the multipart/form-data file "file", as in: curl -F file=@skills.zip',
  ],
  export_too_large: [
    413,
    'These skills are {size} MB, over the limit of {limit} MB for one zip. Export fewer at once.',
  ],
  secret_unreadable: [
    409,
    'A stored secret cannot be read, since the key file is not the one it was saved with. Enter it again.',
  ],
  secret_needed: [
    400,
    'The address changed, so the secret must be entered again. Leave it empty for none.',
  ],
  job_not_retryable: [409, 'Only a job that failed, waits or was cancelled can be run again.'],
  job_not_cancellable: [409, 'This job has finished, or is one that Skilldesk repeats by itself.'],
  edit_conflict: [
    409,
    'Someone has changed {name} since you opened it. Read it again before you save.',
  ],
  ...PROXY_ERRORS,
  ...STORAGE_ERRORS,
} as const;

export const failure = failureOf(ERRORS);
