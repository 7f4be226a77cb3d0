import { serializerCompiler } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Route } from '#shared/platform/api/route.ts';
import { errorBodySchema } from '#shared/platform/errors/app-error.ts';
import { invalidFields, problemsOf } from '#shared/platform/errors/field-problems.ts';

function validatorCompiler({ schema }: { schema: z.ZodType }) {
  return (input: unknown) => {
    const { data, error } = schema.safeParse(input, { reportInput: true });
    return error ? { error: invalidFields(problemsOf(error)) } : { value: data };
  };
}

/**
 * These compilers are given from the start, since Fastify otherwise loads its own. Its types know
 * only its own.
 */
export const ZOD_COMPILERS = {
  compilersFactory: {
    buildValidator: () => validatorCompiler,
    buildSerializer: () => serializerCompiler,
  } as never,
};

const oauthErrorSchema = z.object({ error: z.string(), error_description: z.string() });

export function statusesOf({ statuses, response }: Route): readonly number[] {
  return statuses ?? [response === 'none' ? 204 : 200];
}

/** An answer passes through its schema, so a field that the contract lacks is never sent. */
export function schemaOf(route: Route) {
  const { summary, query, body, response } = route;
  const success =
    typeof response !== 'string' ? response : response === 'none' ? z.undefined() : z.file();
  const successes = Object.fromEntries(statusesOf(route).map((status) => [status, success]));
  return {
    summary,
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { ...successes, default: route.oauth ? oauthErrorSchema : errorBodySchema },
  };
}
