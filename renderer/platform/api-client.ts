import type { z } from 'zod';
import type { ParamsOf, Route } from '#shared/platform/api/route.ts';
import type { Topic } from '#shared/platform/contract-types.ts';
import type { Failure } from '#shared/platform/errors/app-error.ts';
import { CHANGED_TOPICS_HEADER } from '#shared/platform/events/header.ts';
import { parseExactly } from '#shared/platform/long-integers.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import { ApiError } from './errors.ts';
import { replaceToken, token } from './session.ts';

type Input<R extends Route> = ParamsOf<R> & {
  query?: Partial<z.output<R['query']>>;
  signal?: AbortSignal;
} & (R extends { body: z.ZodType } ? { body: z.input<R['body']> } : unknown) &
  (R extends { upload: object } ? { body: Blob } : unknown);

type Output<R extends Route> = R['response'] extends z.ZodType
  ? z.output<R['response']>
  : R['response'] extends 'bytes'
    ? Blob
    : Response;

export type Client<Routes> = {
  [Name in keyof Routes]: Routes[Name] extends Route
    ? (input: Input<Routes[Name]>) => Promise<Output<Routes[Name]>>
    : Client<Routes[Name]>;
};

interface AnyInput extends Record<string, unknown> {
  query?: Record<string, string | number | boolean | string[] | undefined>;
  signal?: AbortSignal;
}

/** The build fills this in. It lacks the schemas, so a route that answers JSON has no `response`. */
declare const __ROUTES__: Record<string, Record<string, Route>>;

/** Every route as a function. Each domain's `api.ts` gives it the type of the routes which that domain may call. */
export const client: unknown = mapValues(__ROUTES__, (feature) =>
  mapValues(feature, (route) => (input: AnyInput) => call(route, input)),
);

/** The topics that this page's own requests have changed, and that it has not read again yet. */
export const changedHere = new Set<Topic>();

async function call(route: Route, input: AnyInput): Promise<unknown> {
  const used = token.value;
  let response = await send(route, input);
  if (response.status === 401 && route.access !== 'public' && (await replaceToken(used))) {
    response = await send(route, input);
  }
  for (const topic of response.headers.get(CHANGED_TOPICS_HEADER)?.split(',') ?? []) {
    changedHere.add(topic as Topic);
  }
  if (!response.ok) {
    // A proxy's answer may be anything.
    const body = (await response.json().catch(() => null)) as { error?: Partial<Failure> } | null;
    const { code, message, ...rest } = body?.error ?? {};
    throw new ApiError(response.status, code && message ? { code, message, ...rest } : undefined);
  }
  if (typeof route.response !== 'string') return parseExactly(await response.text());
  return route.response === 'bytes' ? response.blob() : response;
}

async function send(route: Route, { query = {}, body, signal, ...params }: AnyInput) {
  const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers({ Authorization: `Bearer ${token.value}` });
  if (body !== undefined) {
    headers.set('Content-Type', route.upload?.mediaType ?? 'application/json');
  }
  const content = body instanceof Blob ? body : JSON.stringify(body);

  return fetch(url, { method: route.method, headers, body: content, signal }).catch(
    (error: unknown) => {
      throw signal?.aborted ? error : new ApiError(0);
    },
  );
}
