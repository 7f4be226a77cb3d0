import type { MultipartValue } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { collectBytes } from '#core/platform/http/collect.ts';
import type { Upload } from '#core/registry/submissions/push.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import { KB, LIMITS, MB } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import { tidyAncestors } from '#shared/registry/submissions/ancestors.ts';
import { metaSchema, type Meta } from '#shared/registry/submissions/schemas.ts';

/** Room for the text fields and the form's own framing, beside the zip. */
const FORM_OVERHEAD_BYTES = 64 * KB;
/** Other unknown fields are ignored, but ignoring these could turn a dry run into a real push. */
const QUERY_FLAG = /^(?:dry.?run|only.?new)$/i;

const tooLarge = () => failure('package_too_large', { limit: LIMITS.zipBytes / MB });

/** What can be refused from the headers alone. */
export function assertPlausibleUpload(request: FastifyRequest): void {
  if (!request.isMultipart()) throw failure('upload_malformed');
  if (Number(request.headers['content-length']) > LIMITS.zipBytes + FORM_OVERHEAD_BYTES) {
    throw tooLarge();
  }
}

export async function readUpload(request: FastifyRequest): Promise<Upload> {
  const { raw } = request;
  if (raw.destroyed) throw failure('upload_malformed');
  try {
    return await readForm(request);
  } catch (error) {
    // The rest is read and dropped, so that the client gets to read why it was refused.
    raw.unpipe().resume();
    throw error instanceof AppError ? error : failure('upload_malformed');
  }
}

async function readForm(request: FastifyRequest): Promise<Upload> {
  const limits = {
    files: 1,
    fields: 10,
    fieldSize: LIMITS.fieldBytes,
    fileSize: LIMITS.zipBytes + 1,
  };
  const capacity = Math.min(Number(request.headers['content-length'] ?? Infinity), LIMITS.zipBytes);
  const upload: Partial<Upload> = {};
  for await (const part of request.parts({ limits })) {
    if (part.type === 'file') {
      if (part.fieldname !== 'file') throw failure('upload_malformed');
      upload.zip = await collectBytes(part.file, capacity);
      if (!upload.zip) throw tooLarge();
    } else if (part.valueTruncated) {
      throw failure('upload_field_too_large', {
        field: part.fieldname,
        limit: LIMITS.fieldBytes / KB,
      });
    } else if (part.fieldname === 'message') upload.message = String(part.value).trim();
    else if (part.fieldname === 'meta') upload.meta = readMeta(part);
    else if (part.fieldname === 'ancestors') upload.ancestors = tidyAncestors(String(part.value));
    else if (QUERY_FLAG.test(part.fieldname)) {
      throw invalidField(part.fieldname, 'belongs_in_query');
    }
  }
  const { zip, message = '', meta = {}, ancestors = '' } = upload;
  if (!zip) throw failure('upload_malformed');
  return { zip, message, meta, ancestors };
}

function readMeta(part: MultipartValue): Meta {
  const meta = parseMeta(part);
  const limit = LIMITS.metaDepth;
  if (isDeeperThan(limit, meta)) throw failure('upload_meta_too_deep', { limit });
  return meta;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

function parseMeta({ value }: MultipartValue): Meta {
  try {
    // A part that says it is JSON arrives parsed.
    return metaSchema.parse(typeof value === 'string' ? JSON.parse(value.trim() || '{}') : value);
  } catch {
    throw failure('upload_meta_invalid');
  }
}
