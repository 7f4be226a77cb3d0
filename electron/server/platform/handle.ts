import { create as contentDisposition } from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { ParamsOf, Route } from '#shared/platform/api/route.ts';
import { schemaOf, statusesOf } from './route-schema.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    contract?: Route;
  }
}

export interface Download {
  mediaType?:
    | 'application/zip'
    | `text/${'csv' | 'markdown'}; charset=utf-8`
    | `image/${'png' | 'jpeg' | 'gif' | 'apng' | 'webp' | 'avif'}`;
  fileName: string;
  bytes: Buffer;
}

/** Who the caller is under each access rule. `identity` adds the kinds that it recognises. */
export interface Callers {
  public: null;
}

interface Call<R extends Route> {
  caller: Callers[R['access']];
  params: ParamsOf<R>;
  query: z.output<R['query']>;
  body: z.output<R['body']>;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<R extends Route> = R['response'] extends z.ZodType
  ? z.input<R['response']>
  : R['response'] extends 'bytes'
    ? Download
    : unknown;

export type Handlers<Routes extends Record<string, Route>> = {
  [Name in keyof Routes]: (
    call: Call<Routes[Name]>,
  ) => Answer<Routes[Name]> | Promise<Answer<Routes[Name]>>;
};

/** Serves a feature's routes. The compiler demands a handler of the right type for each. */
export function handle<Routes extends Record<string, Route>>(
  app: FastifyInstance,
  routes: Routes,
  handlers: Handlers<Routes>,
): void {
  for (const [name, route] of Object.entries(routes)) {
    const handler = handlers[name] as (call: Record<keyof Call<Route>, unknown>) => unknown;
    app.route({
      // One route for GET and HEAD is quicker to add than the second one that Fastify would make.
      method:
        route.method === 'GET' && route.response !== 'events' ? ['GET', 'HEAD'] : route.method,
      url: route.path,
      config: { access: route.access, streamsBody: route.upload !== undefined, contract: route },
      exposeHeadRoute: false,
      bodyLimit: route.bodyBytes,
      schema: schemaOf(route),
      async handler(request, reply) {
        const { caller, params, query, body } = request;
        reply.code(statusesOf(route)[0] ?? 200).header('Cache-Control', 'no-store');
        const answer = await handler({ caller, params, query, body, request, reply });
        if (route.response === 'bytes') return sendDownload(reply, answer as Download);
        return reply.send(route.response === 'none' ? undefined : answer);
      },
    });
  }
}

/** Pushed files are hostile: whatever they are, a browser may only save them. */
function sendDownload(reply: FastifyReply, { fileName, bytes, mediaType }: Download) {
  return reply
    .type(mediaType ?? 'application/octet-stream')
    .header('Content-Disposition', contentDisposition(fileName))
    .header('Content-Security-Policy', "default-src 'none'; sandbox")
    .send(bytes);
}
