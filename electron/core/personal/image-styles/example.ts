import { readBlob, requireBlob } from '#core/platform/files/read.ts';
import { codeOf } from '#core/platform/http/code-of.ts';
import { collectBytes } from '#core/platform/http/collect.ts';
import { proxyErrorIn } from '#core/platform/http/proxy-error.ts';
import { fileOperations } from '#core/registry/files/service.ts';
import { failure } from '#shared/personal/errors.ts';
import { IMAGE_TYPES, type ImageType } from '#shared/personal/image-styles/routes.ts';
import { because } from '#shared/platform/errors/causes.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import { ENTRY_LIMITS, MB } from '#shared/platform/limits.ts';
import type { Context } from '../context.ts';

const FETCH_MS = 20_000;
const MAX_REDIRECTS = 10;

export const NO_EXAMPLE = { exampleImageUrl: '', exampleImage: null, exampleImageType: null };

const tooLarge = () => failure('image_too_large', { limit: ENTRY_LIMITS.imageBytes / MB });

/** The columns for an image that was uploaded as a blob. */
export async function uploadedExample({ db }: Context, sha256: string) {
  if (requireBlob(db, sha256).size > ENTRY_LIMITS.imageBytes) throw tooLarge();
  const exampleImageType = await typeOf(readBlob(db, sha256));
  return { exampleImageUrl: '', exampleImage: sha256, exampleImageType };
}

/** Fetches and stores an example image, so that no member's browser ever asks another host. */
export async function fetchedExample(context: Context, address: string) {
  const { protocol = '', username, password } = URL.parse(address) ?? {};
  if (!/^https?:$/.test(protocol)) throw invalidField('exampleImageUrl', 'http_address');
  if (username || password) throw invalidField('exampleImageUrl', 'address_credentials');
  const bytes = await download(context, address).catch((error: unknown) => {
    const byProxy = proxyErrorIn(error);
    if (byProxy) throw failure.of(byProxy.code, byProxy.details);
    throw failure('image_unreachable', because(codeOf(error)));
  });
  if (!bytes) throw tooLarge();
  const exampleImageType = await typeOf(bytes);
  const { sha256 } = await fileOperations.store(context, bytes);
  return { exampleImageUrl: address, exampleImage: sha256, exampleImageType };
}

async function download({ outgoing }: Context, address: string) {
  const signal = AbortSignal.timeout(FETCH_MS);
  for (let [url, redirects] = [new URL(address), 0]; ; redirects++) {
    const { ok, status, headers, body } = await outgoing.fetch(url, { signal });
    if (ok && body) return collectBytes(body, ENTRY_LIMITS.imageBytes);
    await body?.cancel();
    const location = status < 400 && redirects < MAX_REDIRECTS && headers.get('location');
    const next = location ? URL.parse(location, url.href) : null;
    if (!next || !/^https?:$/.test(next.protocol)) throw new Error(`HTTP ${status}`);
    url = next;
  }
}

async function typeOf(bytes: Uint8Array): Promise<ImageType> {
  const type = await imageTypeOf(bytes);
  if (!type) throw failure('image_unsupported');
  return type;
}

/** An image's type is told by its content, whatever its name or its server says. */
export async function imageTypeOf(bytes: Uint8Array): Promise<ImageType | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return IMAGE_TYPES.find((known) => known === found?.mime);
}
