import swagger from '@fastify/swagger';
import Fastify from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { schemaOf, ZOD_COMPILERS } from '#server/platform/route-schema.ts';
import { routes } from '#shared/app/contract.ts';
import type { Route } from '#shared/platform/api/route.ts';
import { VERSION } from '#shared/platform/version.ts';

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

/**
 * Builds the OpenAPI document on a separate Fastify instance, which never listens, so that a start
 * does none of this work.
 */
export async function describeApi(): Promise<object> {
  const app = Fastify({ schemaController: ZOD_COMPILERS, exposeHeadRoutes: false });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Skilldesk', version: VERSION },
      tags: Object.keys(routes).map((name) => ({ name })),
      components: {
        securitySchemes: {
          key: bearer('A publish key, sk_pub_…'),
          install: bearer('An install token, as `token` in the path and in no header'),
          installer: bearer('An install token, sd_install_…'),
          account: bearer("Any account's token"),
          admin: bearer("An admin's token"),
          owner: bearer("The owner's token, at the local address"),
        },
      },
    },
    transform: jsonSchemaTransform,
  });

  for (const [feature, ofFeature] of Object.entries<Record<string, Route>>(routes)) {
    for (const route of Object.values(ofFeature)) {
      const { method, path, access, upload } = route;
      const schema = {
        ...schemaOf(route),
        tags: [feature],
        security: access === 'public' ? [] : [{ [access]: [] }],
        ...(upload && { consumes: [upload.mediaType], body: upload.schema }),
      };
      app.route({ method, url: path, schema, handler: () => undefined });
    }
  }
  await app.ready();
  return app.swagger();
}
