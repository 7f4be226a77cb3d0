import { hash } from 'node:crypto';
import { z } from 'zod';
import { MB } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/sources/errors.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import type { Context } from '../../context.ts';
import { withinTime, type Remote } from '../remote.ts';
import { addressOf, request } from './request.ts';

const INDEX_PATHS = ['/.well-known/agent-skills/index.json', '/.well-known/skills/index.json'];
/** An index is parsed on the main thread. This has room for the most entries, with long descriptions. */
const MAX_INDEX_BYTES = 8 * MB;

const indexSchema = z.object({ skills: z.array(z.looseObject({ name: z.string() })) });
const nameSchema = z.string().regex(/^[^\p{Cc}/\\.][^\p{Cc}/\\]{0,200}$/u);
/** An entry of format 0.2.0 is one download with a digest. One of 0.1.0 lists its files. */
export const indexEntrySchema = z.union([
  z.object({
    name: nameSchema,
    type: z.enum(['skill-md', 'archive']),
    url: z.string(),
    digest: z.string().regex(/^sha256:[\da-f]{64}$/i),
  }),
  z.object({ name: nameSchema, files: z.array(z.string()).min(1) }),
]);

export interface Index {
  /** Where it was in the end, which its entries' addresses are relative to. It may hold a token. */
  base: URL;
  entries: { name: string }[];
  /** A hash of the entries. An index without digests has none, since its files may change under it. */
  revision?: string;
}

/** Lists where the index of a pasted address may be, the likeliest first. */
export function indexAddressesFor(url: string): string[] {
  if (url.endsWith('.json')) return [url];
  const base = url.replace(/\/\.well-known(?:\/.*)?$/, '');
  const paths = url.includes('/.well-known/skills') ? INDEX_PATHS.toReversed() : INDEX_PATHS;
  return paths.map((path) => base + path);
}

/** Reads an index, in one request. */
export async function readIndex(
  context: Context,
  remote: Remote,
  stop: AbortSignal,
): Promise<Index> {
  const answer = await withinTime(remote, SOURCE_LIMITS.checkMs, stop, (signal) =>
    request(context, remote, addressOf(remote), { limit: MAX_INDEX_BYTES, signal }),
  );
  const text = new TextDecoder().decode(answer?.bytes);
  // Many sites answer every address with their front page.
  if (!answer || /^\s*</.test(text)) throw failure('source_missing', { url: remote.url });
  const entries = indexSchema.safeParse(parseJson(text)).data?.skills;
  if (!entries) throw failure('source_index_invalid', { url: remote.url });
  if (entries.length > SOURCE_LIMITS.entries) {
    throw failure('source_too_many_entries', {
      count: entries.length,
      limit: SOURCE_LIMITS.entries,
    });
  }
  const digests = entries.map(({ name, digest }) => [name, digest]);
  const revision = entries.some(({ files }) => files)
    ? undefined
    : hash('sha256', JSON.stringify(digests));
  return { base: answer.url, entries, revision };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
